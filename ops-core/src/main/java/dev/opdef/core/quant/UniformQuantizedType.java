package dev.opdef.core.quant;

import dev.opdef.core.internal.FloatRange;
import dev.opdef.core.internal.StorageRange;
import dev.opdef.dsl.Compact;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Syntax;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import java.util.List;

/**
 * A quantized number that stands for {@code (stored - zeroPoint) * scale}. A tensor of such numbers
 * has one scale and zero point for all elements, for each index along one axis, or for each block.
 *
 * <p>In Java, {@code UniformQuantizedType.perTensor(IntegerType.I8, FloatType.F32, 0.5, -128)}
 * makes the usual one, and {@code perAxis} one with a scale for each index. {@code --tosa-validate}
 * refuses this type, until {@code --tosa-strip-quant-types} has replaced it by its stored integers.
 */
@TypeDef(name = "uniform")
@Syntax(dev.opdef.core.internal.UniformQuantizedSyntax.class)
@Compact(
    value = {4, 5, 6},
    encoding = dev.opdef.core.internal.UniformQuantizedEncoding.class)
@Example(
    caption = "One scale, 0.5, and one zero point, -128, for all elements.",
    value = "!quant.uniform<i8:f32, 0.5:-128>")
@Example(
    caption =
        "A narrower range, and a scale for each index of axis 0. A zero point of 0 is left out.",
    value = "!quant.uniform<i8<-127:127>:f32:0, {0.5, 0.25:1}>")
@Example(
    caption = "A scale for each block of 1 by 32 elements.",
    value = "!quant.uniform<i4:f16:{0:1, 1:32}, {{0.5, 0.25}, {1.0:2, 2.0}}>")
public interface UniformQuantizedType extends QuantizedType {
  /** The type of the real number. */
  @Param
  FloatType expressedType();

  /** The axes along which the scale changes: none if all elements share one. */
  @Param
  List<Integer> quantizedDimensions();

  /** The size of a block along each of those axes; none if each index has its own scale. */
  @Param
  List<Long> blockSizes();

  /** How the scales and zero points are arranged: with rank 0 if there is just one of each. */
  @Param
  Shape parameterShape();

  /** The scales, in row-major order. */
  @Param
  List<Double> scales();

  /** The stored integers that stand for zero, in the same order. */
  @Param
  List<Long> zeroPoints();

  /** Returns the type that uses all its bits, with one scale and zero point for all elements. */
  static UniformQuantizedType perTensor(
      IntegerType storage, FloatType expressed, double scale, long zeroPoint) {
    return StorageRange.of(storage)
        .uniform(expressed, List.of(), List.of(), Shape.of(), List.of(scale), List.of(zeroPoint));
  }

  /**
   * Returns the type that uses all its bits, with a scale and zero point for each index of an axis.
   */
  static UniformQuantizedType perAxis(
      IntegerType storage,
      FloatType expressed,
      int axis,
      List<Double> scales,
      List<Long> zeroPoints) {
    return StorageRange.of(storage)
        .uniform(expressed, List.of(axis), List.of(), Shape.of(scales.size()), scales, zeroPoints);
  }

  /** Returns whether all elements share one scale and zero point. */
  default boolean isPerTensor() {
    return parameterShape().rank() == 0;
  }

  /** Returns whether each index along one axis has its own scale and zero point. */
  default boolean isPerAxis() {
    return quantizedDimensions().size() == 1 && blockSizes().isEmpty();
  }

  /**
   * Returns the first scale, which is the only one if the type {@linkplain #isPerTensor is per
   * tensor}.
   */
  default double scale() {
    return scales().get(0);
  }

  /** Returns the zero point that goes with {@link #scale}. */
  default long zeroPoint() {
    return zeroPoints().get(0);
  }

  /**
   * No axis is negative, and each block size is at least 1.
   *
   * <p>There is one scale and one zero point for each element of {@code parameter_shape}. That
   * shape has rank 0 without an axis, and rank 1 for one axis without blocks. Otherwise each axis
   * has a block size.
   */
  @Verify
  default void parametersAreArranged(Diagnostics out) {
    for (int axis : quantizedDimensions()) {
      out.require(axis >= 0, "illegal quantized dimension: %s", axis);
    }
    for (long size : blockSizes()) {
      out.require(size > 0, "illegal block size: %s", size);
    }
    Shape shape = parameterShape();
    out.require(
        shape.isStatic()
            && !scales().isEmpty()
            && shape.elementCount() == scales().size()
            && zeroPoints().size() == scales().size(),
        "%s scales and %s zero points do not fill the shape %s",
        scales().size(),
        zeroPoints().size(),
        shape);
    boolean axesFit =
        isPerAxis()
            ? shape.rank() == 1
            : blockSizes().size() == quantizedDimensions().size()
                && (!isPerTensor() || blockSizes().isEmpty());
    out.require(
        axesFit,
        "the axes %s and the block sizes %s do not fit scales of the shape %s",
        quantizedDimensions(),
        blockSizes(),
        shape);
  }

  /**
   * Each scale lies between the least positive and the greatest finite value of {@code
   * expressed_type}.
   */
  @Verify
  default void scalesAreInRange(Diagnostics out) {
    double least = FloatRange.leastPositive(expressedType());
    double greatest = FloatRange.greatest(expressedType());
    for (double scale : scales()) {
      if (scale < least || scale > greatest) {
        throw out.error(
            "scale " + scale + " out of expressed type range [" + least + ", " + greatest + "]");
      }
    }
  }
}
