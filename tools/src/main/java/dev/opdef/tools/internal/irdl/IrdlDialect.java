package dev.opdef.tools.internal.irdl;

import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.Suggestions;
import dev.opdef.ir.kind.EnumAttribute;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What IRDL can say of one dialect. */
public final class IrdlDialect {
  private final String name;
  private final List<OpDefinition> ops = new ArrayList<>();
  private final List<ParameterizedDefinition<?>> types = new ArrayList<>();
  private final List<ParameterizedDefinition<?>> attributes = new ArrayList<>();
  private final Set<String> symbols = new HashSet<>();
  private final List<String> leftOut = new ArrayList<>();

  /** Collects the ops, types and attributes of the dialect {@code name}. */
  public IrdlDialect(Context context, String name) {
    this.name = name;
    if (!context.dialects().contains(name)) {
      String nearest = Suggestions.didYouMean(name, context.dialects());
      throw new NoSuchElementException(
          "no dialect is named '"
              + name
              + "'"
              + (nearest.isEmpty()
                  ? "; there are " + String.join(", ", context.dialects())
                  : nearest));
    } else if (!Definition.isName(name)) {
      throw new IllegalArgumentException("IRDL takes no dialect named '" + name + "'");
    }
    for (OpDefinition op : context.ops()) {
      if (op.dialect().equals(name) && admit("", shortName(op))) {
        ops.add(op);
      }
    }
    collect("!", context.types(), types);
    collect("#", context.attributes(), attributes);
  }

  private void collect(
      String sigil,
      List<ParameterizedDefinition<?>> all,
      List<ParameterizedDefinition<?>> admitted) {
    for (ParameterizedDefinition<?> each : all) {
      if (each.dialect().equals(name) && admit(sigil, each.mnemonic())) {
        admitted.add(each);
      }
    }
  }

  private boolean admit(String sigil, String symbol) {
    String start = "Left out: " + sigil + name + "." + symbol;
    if (!Definition.isName(symbol)) {
      leftOut.add(
          start + ", since a name has only lower-case letters, digits and single underscores");
      return false;
    } else if (!symbols.add(symbol)) {
      leftOut.add(start + ", since ops, types and attributes cannot share a name");
      return false;
    }
    return true;
  }

  private String shortName(OpDefinition op) {
    return op.name().substring(name.length() + 1);
  }

  String name() {
    return name;
  }

  List<ParameterizedDefinition<?>> parameterized() {
    return Stream.concat(types.stream(), attributes.stream()).toList();
  }

  /** Returns the text that {@code mlir-opt --irdl-file} loads. */
  public String text() {
    Terms terms = new Terms(name, parameterized());
    StringJoiner body = new StringJoiner("\n");
    types.forEach(type -> body.add(define("type", type, terms)));
    attributes.forEach(attribute -> body.add(define("attribute", attribute, terms)));
    ops.forEach(op -> body.add(OpExport.text(op, shortName(op), terms)));
    return "// IRDL has no custom syntax, and runs no Java: no @Verify or @Infer method is checked.\n"
        + leftOut.stream().map(note -> "// " + note + "\n").collect(Collectors.joining())
        + "irdl.dialect @"
        + name
        + " {\n"
        + body
        + "}\n";
  }

  private static String define(String kind, ParameterizedDefinition<?> definition, Terms terms) {
    Definition out = new Definition(kind, definition.mnemonic());
    List<String> entries = new ArrayList<>();
    if (definition.javaType() == EnumAttribute.class) {
      entries.add("value: " + out.variable(Term.builtin("#string")));
      out.unchecked("that the value names a case");
    }
    for (Parameter<?> parameter : definition.parameters()) {
      Term term = terms.of(parameter);
      entries.add(
          Definition.label(parameter.name(), "parameter", parameter.index())
              + ": "
              + out.variable(term));
      if (!term.exact()) {
        out.unchecked(
            "all that '" + parameter.name() + "' must be: " + parameter.constraint().description());
      }
    }
    out.list("parameters", "(", entries, ")");
    return out.text();
  }
}
