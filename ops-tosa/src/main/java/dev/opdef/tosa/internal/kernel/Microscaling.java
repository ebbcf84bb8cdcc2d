package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.internal.shape.BlockShapes;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/** Data whose last dimension is cut into blocks, each of which shares a power of two as a scale. */
public final class Microscaling {
  /** An integer element is an {@code mxint8}, which counts in such steps. */
  private static final double INTEGER_STEP = 1.0 / 64;

  private static final int GREATEST_EXPONENT = 127;

  private Microscaling() {}

  /** Returns each element times its block's scale. */
  public static Tensor decode(Tensor data, Tensor scales, int block, Type type) {
    Shape shape =
        Conditions.shape(out -> BlockShapes.data(data.shape(), scales.shape(), block, out), data);
    Conditions.areFloats(scales.elementType(), type);
    boolean isFloat = data.elementType() instanceof FloatType;
    return new Fill(shape, type, data.isSplat() && scales.isSplat())
        .floats(
            i ->
                (isFloat ? data.doubleAt(i) : data.longAt(i) * INTEGER_STEP)
                    * scales.doubleAt(i / block));
  }

  /** Returns the elements divided by the least scale that lets their block fit, and the scales. */
  public static List<Tensor> encode(Tensor input, int block, Type type) {
    Shape blocks = Conditions.shape(out -> BlockShapes.scales(input.shape(), block, out), input);
    Conditions.areFloats(FloatType.F8E8M0FNU, input.elementType());
    double limit = overflowPoint(type);
    Tensor scales =
        new Fill(blocks, FloatType.F8E8M0FNU, input.isSplat())
            .floats(i -> scaleOf(magnitude(input, i * block, block) / limit, type));
    // The scale makes all of its block NaN, so elements that have none may be zero.
    double lost = Scalars.width(type) == Byte.SIZE && type instanceof FloatType ? Double.NaN : 0;
    IntToDoubleFunction element =
        i -> {
          double scale = scales.doubleAt(i / block);
          return Double.isNaN(scale) ? lost : input.doubleAt(i) / scale;
        };
    Fill data = new Fill(input.shape(), type, input.isSplat());
    return List.of(
        type instanceof FloatType
            ? data.floats(element)
            : data.integers(
                i ->
                    Ints.saturate((long) Math.rint(element.applyAsDouble(i) / INTEGER_STEP), type)),
        scales);
  }

  private static double magnitude(Tensor input, int first, int count) {
    double greatest = 0;
    for (int i = first; i < first + count; i++) {
      greatest = Math.max(greatest, Math.abs(input.doubleAt(i)));
    }
    return greatest;
  }

  private static double scaleOf(double ratio, Type type) {
    if (!Double.isFinite(ratio)) {
      return Double.NaN;
    }
    int exponent = Math.getExponent(ratio);
    // Only f8E4M3FN has an even greatest number, to which the tie above it rounds.
    boolean tieFits = type == FloatType.F8E4M3FN && ratio == Math.scalb(1.0, exponent);
    exponent += tieFits ? 0 : 1;
    return Math.scalb(1.0, Math.max(-GREATEST_EXPONENT, Math.min(exponent, GREATEST_EXPONENT)));
  }

  /** Returns the greatest number of an element type, and half a step more. */
  private static double overflowPoint(Type type) {
    if (!(type instanceof FloatType floating)) {
      return (Byte.MAX_VALUE + 0.5) * INTEGER_STEP;
    }
    long bits = Scalars.maxSigned(floating.width());
    while (!Double.isFinite(Scalars.fromBits(bits, floating))) {
      bits--;
    }
    double greatest = Scalars.fromBits(bits, floating);
    return greatest + (greatest - Scalars.fromBits(bits - 1, floating)) / 2;
  }

  /**
   * Moves data, and its scales alike if it has any.
   *
   * @param movedScales gives the new scales, from the old ones and the new data
   */
  public static List<Tensor> move(
      List<Tensor> tensors,
      int block,
      UnaryOperator<Tensor> movedData,
      BinaryOperator<Tensor> movedScales) {
    Tensor data = tensors.get(0);
    if (tensors.size() == 1) {
      return List.of(movedData.apply(data));
    }
    Tensor scales = tensors.get(1);
    Conditions.require(out -> BlockShapes.data(data.shape(), scales.shape(), block, out));
    Tensor moved = movedData.apply(data);
    return List.of(moved, movedScales.apply(scales, moved));
  }
}
