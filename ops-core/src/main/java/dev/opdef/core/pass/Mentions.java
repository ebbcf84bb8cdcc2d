package dev.opdef.core.pass;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.SymbolUses;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the names of symbols where {@link SymbolUses} does not look: in types, and in the text of
 * an unregistered attribute.
 */
final class Mentions {
  private static final Pattern REFERENCE =
      Pattern.compile("@(?:[A-Za-z_][\\w$.]*+|\"(?:[^\"\\\\]++|\\\\.)*+\")");

  private final Map<Object, List<String>> known = new HashMap<>();

  /** Returns the names in an op's attributes, and in the types of the values that it defines. */
  List<String> in(Operation op) {
    List<String> names = new ArrayList<>();
    collect(op.properties(), names);
    collect(op.extraAttributes(), names);
    op.results().forEach(result -> names.addAll(inText(result.type())));
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        block.argumentTypes().forEach(type -> names.addAll(inText(type)));
      }
    }
    return names;
  }

  private void collect(Attribute attribute, List<String> names) {
    if (attribute instanceof ArrayAttribute array) {
      array.elements().forEach(element -> collect(element, names));
    } else if (attribute instanceof DictionaryAttribute dictionary) {
      dictionary.asMap().values().forEach(value -> collect(value, names));
    } else if (attribute instanceof DistinctAttribute distinct) {
      collect(distinct.referenced(), names);
    } else if (attribute instanceof OpaqueAttribute
        || attribute instanceof DialectAttribute
        || attribute instanceof TypeAttribute) {
      names.addAll(inText(attribute));
    }
  }

  private List<String> inText(Object value) {
    return known.computeIfAbsent(
        value, key -> REFERENCE.matcher(key.toString()).results().flatMap(Mentions::name).toList());
  }

  private static Stream<String> name(MatchResult reference) {
    try {
      return Stream.of(((SymbolRefAttribute) Text.parseAttribute(reference.group())).root());
    } catch (DiagnosticException noReference) {
      return Stream.empty();
    }
  }
}
