package dev.opdef.core.internal;

import dev.opdef.core.quant.UniformQuantizedType;
import dev.opdef.dsl.Written;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.text.BodySyntax;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** The syntax of {@code !quant.uniform}: for a whole tensor, for an axis, or for blocks. */
@Written({
  """
    <(iWIDTH | uWIDTH)[<$storage_min:$storage_max>]?
    :$expressed_type, SCALE[:ZERO_POINT]?>""",
  """
    <(iWIDTH | uWIDTH)[<$storage_min:$storage_max>]?
    :$expressed_type:AXIS, {SCALE[:ZERO_POINT]?, ...}>""",
  """
    <(iWIDTH | uWIDTH)[<$storage_min:$storage_max>]?
    :$expressed_type:{AXIS:BLOCK_SIZE, ...}, {{SCALE[:ZERO_POINT]?, ...}, ...}>"""
})
public final class UniformQuantizedSyntax implements BodySyntax<UniformQuantizedType> {
  static final int MAX_RANK = 64;

  /** For generated code. */
  public UniformQuantizedSyntax() {}

  @Override
  public UniformQuantizedType parse(Parser parser) {
    return new Reader(parser).read();
  }

  @Override
  public void print(Printer printer, UniformQuantizedType type) {
    StorageRange.of(type).print(printer.text("<"));
    printer.text(":").type(type.expressedType());
    if (type.isPerAxis()) {
      printer.text(":").integer(type.quantizedDimensions().get(0));
    } else if (!type.isPerTensor()) {
      printer.text(":{");
      for (int i = 0; i < type.blockSizes().size(); i++) {
        printer.text(i == 0 ? "" : ", ").integer(type.quantizedDimensions().get(i));
        printer.text(":").integer(type.blockSizes().get(i));
      }
      printer.text("}");
    }
    printParameters(printer.text(", "), type, 0, 0);
    printer.text(">");
  }

  /** Prints the parameters from {@code first} on that fill one dimension, and returns the next. */
  private static int printParameters(
      Printer printer, UniformQuantizedType type, int dimension, int first) {
    if (dimension == type.parameterShape().rank()) {
      printPair(printer, type, first);
      return first + 1;
    }
    int next = first;
    for (long i = 0; i < type.parameterShape().dim(dimension); i++) {
      printer.text(i == 0 ? "{" : type.isPerAxis() ? "," : ", ");
      next = printParameters(printer, type, dimension + 1, next);
    }
    printer.text("}");
    return next;
  }

  private static void printPair(Printer printer, UniformQuantizedType type, int index) {
    double scale = type.scales().get(index);
    if (type.isPerTensor() || type.isPerAxis() || !isExact(type.expressedType(), scale)) {
      printer.floating(scale);
    } else {
      printer.attributeWithoutType(FloatAttribute.of(type.expressedType(), scale));
    }
    long zeroPoint = type.zeroPoints().get(index);
    if (zeroPoint != 0) {
      printer.text(":").integer(zeroPoint);
    }
  }

  private static boolean isExact(FloatType type, double value) {
    return FloatAttribute.of(type, value).doubleValue() == value;
  }

  private static final class Reader {
    private final Parser parser;
    private final List<Integer> axes = new ArrayList<>();
    private final List<Long> blockSizes = new ArrayList<>();
    private final List<Double> scales = new ArrayList<>();
    private final List<Long> zeroPoints = new ArrayList<>();

    Reader(Parser parser) {
      this.parser = parser;
    }

    UniformQuantizedType read() {
      parser.expect("<");
      StorageRange storage = StorageRange.parse(parser);
      parser.expect(":");
      FloatType expressed = parser.type(FloatType.class);
      Shape shape;
      if (!parser.accept(":")) {
        parser.expect(",");
        shape = readPair();
      } else if (parser.at("{")) {
        axes.addAll(parser.list("{", "}", this::readBlockedAxis));
        parser.expect(",");
        shape = readBraces(1);
        // MLIR keeps the scales of blocks in the expressed type. Rounding drops the sign of a NaN.
        scales.replaceAll(
            scale -> Math.copySign(FloatAttribute.of(expressed, scale).doubleValue(), scale));
      } else {
        axes.add(readAxis());
        parser.expect(",");
        shape = Shape.of(readBraces(1).elementCount());
      }
      parser.expect(">");
      return storage.uniform(expressed, axes, blockSizes, shape, scales, zeroPoints);
    }

    private int readAxis() {
      int position = parser.position();
      long axis = parser.integer();
      if (axis != (int) axis) {
        throw parser.error(position, "illegal quantized dimension: " + axis);
      }
      return (int) axis;
    }

    private int readBlockedAxis() {
      int axis = readAxis();
      parser.expect(":");
      blockSizes.add(parser.integer());
      return axis;
    }

    private Shape readPair() {
      scales.add(parser.floating());
      zeroPoints.add(parser.accept(":") ? parser.integer() : 0);
      return Shape.of();
    }

    private Shape readBraces(int depth) {
      if (depth > MAX_RANK) {
        throw parser.error("the scales have more than " + MAX_RANK + " dimensions");
      }
      parser.expect("{");
      Shape inner = readElement(depth);
      long count = 1;
      for (; parser.accept(","); count++) {
        int position = parser.position();
        if (!readElement(depth).equals(inner)) {
          throw parser.error(position, "the scales here have another shape than those before");
        }
      }
      parser.expect("}");
      return Shape.of(
          LongStream.concat(LongStream.of(count), LongStream.of(inner.toArray())).toArray());
    }

    private Shape readElement(int depth) {
      return parser.at("{") ? readBraces(depth + 1) : readPair();
    }
  }
}
