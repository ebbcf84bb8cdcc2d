package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.ShapedOf;
import dev.opdef.spirv.type.ArmTensorType;

/**
 * Tensors of each class of {@link Elements}: of one rank, or of any from 1 to 6.
 *
 * @deprecated give the member {@link dev.opdef.dsl.constraint.HasElementType}, and {@link
 *     dev.opdef.dsl.constraint.HasRank} or {@link SupportedRank}
 */
@Deprecated
public interface Tensors {
  /** A tensor of rank 1 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 1)
  @Deprecated
  @interface Activation1D {}

  /** A tensor of rank 3 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 3)
  @Deprecated
  @interface Activation3D {}

  /** A tensor of rank 4 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 4)
  @Deprecated
  @interface Activation4D {}

  /** A tensor of rank 5 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 5)
  @Deprecated
  @interface Activation5D {}

  /** A tensor of {@link Elements.Activation} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Activation.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface ActivationTensor {}

  /** A tensor of rank 1 of {@link Elements.Any} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Any.class, ranks = 1)
  @Deprecated
  @interface Any1D {}

  /** A tensor of rank 3 of {@link Elements.AnyNumeric} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.AnyNumeric.class, ranks = 3)
  @Deprecated
  @interface AnyNumeric3D {}

  /** A tensor of {@link Elements.Any} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Any.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface AnyTensor {}

  /** A tensor of {@link Elements.Arithmetic} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Arithmetic.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface ArithmeticTensor {}

  /** A tensor of {@link Elements.Bool} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Bool.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface BoolTensor {}

  /** A tensor of rank 3 of {@link F32} elements. */
  @ShapedOf(type = ArmTensorType.class, value = F32.class, ranks = 3)
  @Deprecated
  @interface F323D {}

  /** A tensor of rank 1 of {@link I8} elements. */
  @ShapedOf(type = ArmTensorType.class, value = I8.class, ranks = 1)
  @Deprecated
  @interface I81D {}

  /** A tensor of rank 1 of {@link Elements.Int} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Int.class, ranks = 1)
  @Deprecated
  @interface Int1D {}

  /** A tensor of rank 1 of {@link Elements.Int32} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Int32.class, ranks = 1)
  @Deprecated
  @interface Int321D {}

  /** A tensor of rank 2 of {@link Elements.Int32} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Int32.class, ranks = 2)
  @Deprecated
  @interface Int322D {}

  /** A tensor of {@link Elements.Int32} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Int32.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface Int32Tensor {}

  /** A tensor of {@link Elements.Int} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Int.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface IntTensor {}

  /** A tensor of rank 1 of {@link Elements.Multiplier} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Multiplier.class, ranks = 1)
  @Deprecated
  @interface Multiplier1D {}

  /** A tensor of rank 1 of {@link Elements.Narrow} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Narrow.class, ranks = 1)
  @Deprecated
  @interface Narrow1D {}

  /** A tensor of {@link Elements.Narrow} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Narrow.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface NarrowTensor {}

  /** A tensor of rank 1 of {@link Elements.Numeric} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Numeric.class, ranks = 1)
  @Deprecated
  @interface Numeric1D {}

  /** A tensor of {@link Elements.Numeric} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Numeric.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface NumericTensor {}

  /** A tensor of rank 4 of {@link Elements.Narrow} or {@link Elements.Real} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = {Elements.Narrow.class, Elements.Real.class},
      ranks = 4)
  @Deprecated
  @interface Pixel4D {}

  /** A tensor of {@link Elements.Real} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Real.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface RealTensor {}

  /** A tensor of {@link Elements.Bool} or {@link Elements.Numeric} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = {Elements.Bool.class, Elements.Numeric.class},
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface SelectableTensor {}

  /** A tensor of rank 1 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 1)
  @Deprecated
  @interface Sum1D {}

  /** A tensor of rank 3 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 3)
  @Deprecated
  @interface Sum3D {}

  /** A tensor of rank 4 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 4)
  @Deprecated
  @interface Sum4D {}

  /** A tensor of rank 5 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 5)
  @Deprecated
  @interface Sum5D {}

  /** A tensor of rank 1 of {@link Elements.Weight} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Weight.class, ranks = 1)
  @Deprecated
  @interface Weight1D {}

  /** A tensor of rank 4 of {@link Elements.Weight} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Weight.class, ranks = 4)
  @Deprecated
  @interface Weight4D {}

  /** A tensor of rank 5 of {@link Elements.Weight} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Weight.class, ranks = 5)
  @Deprecated
  @interface Weight5D {}

  /** A tensor of rank 1 of {@link Elements.WideInt} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.WideInt.class, ranks = 1)
  @Deprecated
  @interface WideInt1D {}

  /** A tensor of {@link Elements.WideInt} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.WideInt.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface WideIntTensor {}

  /** A tensor of rank 4 of {@link Elements.WideNumeric} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.WideNumeric.class, ranks = 4)
  @Deprecated
  @interface WideNumeric4D {}

  /** A tensor of {@link Elements.WideNumeric} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.WideNumeric.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @Deprecated
  @interface WideNumericTensor {}
}
