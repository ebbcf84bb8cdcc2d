package dev.opdef.tosa.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.text.BodySyntax;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.BlockScaledType;
import dev.opdef.tosa.BlockShape;
import dev.opdef.tosa.TosaAttributes;
import dev.opdef.tosa.TosaTypes;
import java.util.List;

/** Reads and writes <code>&lt;SHAPE:SCALE:VALUE, {scales}&gt;</code>. */
@Written("<BLOCK_SHAPE_32:$scale_type:$value_type[, {SCALE, ...}]?>")
public final class BlockScaledSyntax implements BodySyntax<BlockScaledType> {
  @Override
  public BlockScaledType parse(Parser parser) {
    parser.expect("<");
    BlockShape shape = TosaAttributes.blockShapeKind().parseValue(parser);
    parser.expect(":");
    FloatType scaleType = parser.type(FloatType.class);
    parser.expect(":");
    Type valueType = parser.type();
    List<FloatAttribute> scales = List.of();
    if (parser.accept(",")) {
      parser.expect("{");
      scales = parser.list("", "", () -> parseScale(parser, scaleType));
      parser.expect("}");
    }
    parser.expect(">");
    return TosaTypes.blockScaled(shape, scaleType, valueType, scales);
  }

  private static FloatAttribute parseScale(Parser parser, FloatType type) {
    int position = parser.position();
    if (parser.at("-")
        || !(parser.attribute(type) instanceof FloatAttribute scale)
        || (parser.accept(":") && parser.type() != type)) {
      throw parser.error(
          position, "expected a scale: a float of type " + type + " that is not negative");
    }
    return scale;
  }

  @Override
  public void print(Printer printer, BlockScaledType type) {
    printer.text("<").text(type.blockShape().name());
    printer.text(":").type(type.scaleType()).text(":").type(type.valueType());
    if (!type.scales().isEmpty()) {
      printer.text(", {").list(type.scales(), printer::attributeWithoutType).text("}");
    }
    printer.text(">");
  }
}
