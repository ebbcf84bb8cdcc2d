package dev.opdef.tosa.rule;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.kind.EnumAttribute;
import dev.opdef.ir.kind.EnumKind;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of any tosa op. They are read in braces, <code>{axis = 1 : i32, nan_mode = IGNORE}
 * </code>, or as keywords, {@code axis(1) nan_mode<IGNORE>}, and are printed in braces.
 */
@Lossless
public final class AttributeSyntax {
  private AttributeSyntax() {}

  /** Reads any keywords, and then any braces. */
  public static void parseAttributes(OpParser parser, OperationState state) {
    while (parser.atKeyword()) {
      parseKeyword(parser, state);
    }
    if (parser.at("{")) {
      parser.list("{", "}", () -> parseEntry(parser, state));
    }
  }

  private static void parseKeyword(OpParser parser, OperationState state) {
    int position = parser.position();
    String name = parser.keyword();
    AttributeMember<?> member = declared(state, name);
    parser.checkAttributeName(state, name, position);
    if (member == null) {
      throw parser.error(
          position,
          "'"
              + state.definition()
              + "' has no attribute '"
              + name
              + "'; it has "
              + state.definition().attributes());
    }
    if (member.kind() instanceof EnumKind) {
      state.setStored(member, member.kind().parse(parser));
    } else {
      parser.expect("(");
      state.setStored(member, member.kind().parse(parser));
      parser.expect(")");
    }
  }

  private static String parseEntry(OpParser parser, OperationState state) {
    int position = parser.position();
    String name = parser.keywordOrString();
    parser.checkAttributeName(state, name, position);
    state.setAttribute(
        name, parser.accept("=") ? parseValue(parser, declared(state, name)) : UnitAttribute.UNIT);
    return name;
  }

  private static Attribute parseValue(OpParser parser, @Nullable AttributeMember<?> member) {
    return member != null && member.kind() instanceof EnumKind<?> kind && !parser.at("#")
        ? parseCase(parser, kind)
        : parser.attribute();
  }

  private static <J> Attribute parseCase(OpParser parser, EnumKind<J> kind) {
    return kind.wrap(kind.parseValue(parser));
  }

  private static @Nullable AttributeMember<?> declared(OperationState state, String name) {
    int index = state.definition().attributeIndex(name);
    return index < 0 ? null : state.definition().attributes().get(index);
  }

  /** Writes the braces, unless every attribute has its default. */
  @Written(value = "$0", bareCases = true)
  public static void printAttributes(OpPrinter printer, Operation op) {
    if (!hasEnumToPrint(op)) {
      printer.attrDict(op);
      return;
    }
    SortedMap<String, Attribute> entries = new TreeMap<>(op.extraAttributes().asMap());
    for (AttributeMember<?> member : op.definition().attributes()) {
      if (member.isSet(op)) {
        entries.put(member.name(), member.attribute(op));
      }
    }
    printer.text(" {");
    printer.list(
        entries.entrySet(), entry -> printEntry(printer, op, entry.getKey(), entry.getValue()));
    printer.text("}");
  }

  private static boolean hasEnumToPrint(Operation op) {
    List<AttributeMember<?>> members = op.definition().attributes();
    for (int i = 0; i < members.size(); i++) {
      AttributeMember<?> member = members.get(i);
      if (member.kind() instanceof EnumKind && member.isSet(op)) {
        return true;
      }
    }
    return false;
  }

  private static void printEntry(OpPrinter printer, Operation op, String name, Attribute value) {
    printer.keywordOrString(name);
    if (value instanceof EnumAttribute choice && op.definition().attributeIndex(name) >= 0) {
      printer.text(" = ").text(choice.spelling());
    } else if (!(value instanceof UnitAttribute)) {
      printer.text(" = ").attribute(value);
    }
  }
}
