package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.kind.ParameterKind;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.type.StructBody;
import dev.opdef.spirv.type.StructMember;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.List;

/** {@code Name, ("member": type [offset, Decoration]), Decoration}. */
@Constraint("name, members and decorations")
public final class StructText implements ParameterKind<StructBody> {
  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("(") || parser.atKeyword() || parser.atString();
  }

  @Override
  public StructBody parse(Parser parser) {
    String name = "";
    if (!parser.at("(")) {
      name = parser.keywordOrString();
      if (!parser.accept(",")) {
        return StructBody.reference(name);
      }
    }
    List<StructMember> members = parser.list("(", ")", () -> parseMember(parser));
    return StructBody.of(name, members, new DecorationsText().parse(parser));
  }

  private static StructMember parseMember(Parser parser) {
    List<String> names = new ArrayList<>();
    while (parser.atString()) {
      names.add(parser.string());
      parser.expect(":");
    }
    Type type = parser.type();
    List<TypeDecorations.Entry> entries =
        parser.at("[") ? parser.list("[", "]", () -> parseMemberDecoration(parser)) : List.of();
    return new StructMember(names, type, new TypeDecorations(entries));
  }

  private static TypeDecorations.Entry parseMemberDecoration(Parser parser) {
    return parser.atInteger()
        ? new TypeDecorations.Entry(Decoration.OFFSET, Numbers.parse(parser))
        : DecorationsText.parseEntry(parser);
  }

  @Override
  public void print(Printer printer, StructBody body) {
    if (!body.name().isEmpty() || body.isReference()) {
      printer.keywordOrString(body.name()).text(body.isReference() ? "" : ", ");
    }
    if (!body.isReference()) {
      printer.text("(").list(body.members(), member -> printMember(printer, member)).text(")");
      new DecorationsText().print(printer, body.decorations());
    }
  }

  private static void printMember(Printer printer, StructMember member) {
    member.names().forEach(name -> printer.string(name).text(": "));
    printer.type(member.type());
    List<TypeDecorations.Entry> entries = member.decorations().entries();
    if (!entries.isEmpty()) {
      printer.text(" [").list(entries, entry -> printMemberDecoration(printer, entry)).text("]");
    }
  }

  private static void printMemberDecoration(Printer printer, TypeDecorations.Entry entry) {
    if (entry.decoration() == Decoration.OFFSET && entry.value() instanceof IntegerAttribute) {
      Numbers.print(printer, entry.value());
    } else {
      DecorationsText.printEntry(printer, entry);
    }
  }
}
