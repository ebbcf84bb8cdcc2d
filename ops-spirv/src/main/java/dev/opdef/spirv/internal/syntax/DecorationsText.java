package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.ParameterEncoding;
import dev.opdef.ir.kind.ParameterKind;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Decoration;
import dev.opdef.spirv.internal.binary.TypeInput;
import dev.opdef.spirv.internal.binary.TypeOutput;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.ArrayList;
import java.util.List;

/** {@code , Block, stride=4}: each decoration after a comma. */
@Constraint("decorations")
@Written("[, DECORATION[=VALUE]?, ...]?")
public final class DecorationsText
    implements ParameterKind<TypeDecorations>, ParameterEncoding.Elsewhere<TypeDecorations> {
  private static final String STRIDE = "stride";

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at(",");
  }

  @Override
  public TypeDecorations parse(Parser parser) {
    List<TypeDecorations.Entry> entries = new ArrayList<>();
    while (parser.accept(",")) {
      entries.add(parseEntry(parser));
    }
    return entries.isEmpty() ? TypeDecorations.NONE : new TypeDecorations(entries);
  }

  static TypeDecorations.Entry parseEntry(Parser parser) {
    Decoration decoration =
        parser.accept(STRIDE)
            ? Decoration.ARRAY_STRIDE
            : SpirvAttributes.decorationKind().parseValue(parser);
    return new TypeDecorations.Entry(
        decoration, parser.accept("=") ? Numbers.parse(parser) : UnitAttribute.UNIT);
  }

  @Override
  public void print(Printer printer, TypeDecorations decorations) {
    decorations.entries().forEach(entry -> printEntry(printer.text(", "), entry));
  }

  @Override
  public void encode(InstructionWriter out, TypeDecorations decorations) {
    ((TypeOutput) out).decorations(decorations);
  }

  @Override
  public TypeDecorations decode(InstructionReader in) {
    return ((TypeInput) in).decorations(0).get(0);
  }

  static void printEntry(Printer printer, TypeDecorations.Entry entry) {
    printer.text(
        entry.decoration() == Decoration.ARRAY_STRIDE
            ? STRIDE
            : SpirvAttributes.decorationKind().spellingOf(entry.decoration()));
    if (entry.value() != UnitAttribute.UNIT) {
      Numbers.print(printer.text("="), entry.value());
    }
  }
}
