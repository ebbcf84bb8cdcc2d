package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.ShapedOf;
import dev.opdef.spirv.type.ArmTensorType;

/** Tensors of each class of {@link Elements}: of one rank, or of any from 1 to 6. */
public interface Tensors {
  /** A tensor of rank 1 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 1)
  @interface Activation1D {}

  /** A tensor of rank 3 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 3)
  @interface Activation3D {}

  /** A tensor of rank 4 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 4)
  @interface Activation4D {}

  /** A tensor of rank 5 of {@link Elements.Activation} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Activation.class, ranks = 5)
  @interface Activation5D {}

  /** A tensor of {@link Elements.Activation} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Activation.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface ActivationTensor {}

  /** A tensor of rank 1 of {@link Elements.Any} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Any.class, ranks = 1)
  @interface Any1D {}

  /** A tensor of rank 3 of {@link Elements.AnyNumeric} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.AnyNumeric.class, ranks = 3)
  @interface AnyNumeric3D {}

  /** A tensor of {@link Elements.Any} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Any.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface AnyTensor {}

  /** A tensor of {@link Elements.Arithmetic} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Arithmetic.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface ArithmeticTensor {}

  /** A tensor of {@link Elements.Bool} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Bool.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface BoolTensor {}

  /** A tensor of rank 3 of {@link F32} elements. */
  @ShapedOf(type = ArmTensorType.class, value = F32.class, ranks = 3)
  @interface F323D {}

  /** A tensor of rank 1 of {@link I8} elements. */
  @ShapedOf(type = ArmTensorType.class, value = I8.class, ranks = 1)
  @interface I81D {}

  /** A tensor of rank 1 of {@link Elements.Int} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Int.class, ranks = 1)
  @interface Int1D {}

  /** A tensor of rank 1 of {@link Elements.Int32} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Int32.class, ranks = 1)
  @interface Int321D {}

  /** A tensor of rank 2 of {@link Elements.Int32} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Int32.class, ranks = 2)
  @interface Int322D {}

  /** A tensor of {@link Elements.Int32} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Int32.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface Int32Tensor {}

  /** A tensor of {@link Elements.Int} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Int.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface IntTensor {}

  /** A tensor of rank 1 of {@link Elements.Multiplier} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Multiplier.class, ranks = 1)
  @interface Multiplier1D {}

  /** A tensor of rank 1 of {@link Elements.Narrow} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Narrow.class, ranks = 1)
  @interface Narrow1D {}

  /** A tensor of {@link Elements.Narrow} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Narrow.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface NarrowTensor {}

  /** A tensor of rank 1 of {@link Elements.Numeric} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Numeric.class, ranks = 1)
  @interface Numeric1D {}

  /** A tensor of {@link Elements.Numeric} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Numeric.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface NumericTensor {}

  /** A tensor of rank 4 of {@link Elements.Narrow} or {@link Elements.Real} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = {Elements.Narrow.class, Elements.Real.class},
      ranks = 4)
  @interface Pixel4D {}

  /** A tensor of {@link Elements.Real} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.Real.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface RealTensor {}

  /** A tensor of {@link Elements.Bool} or {@link Elements.Numeric} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = {Elements.Bool.class, Elements.Numeric.class},
      ranks = {1, 2, 3, 4, 5, 6})
  @interface SelectableTensor {}

  /** A tensor of rank 1 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 1)
  @interface Sum1D {}

  /** A tensor of rank 3 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 3)
  @interface Sum3D {}

  /** A tensor of rank 4 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 4)
  @interface Sum4D {}

  /** A tensor of rank 5 of {@link Elements.Sum} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Sum.class, ranks = 5)
  @interface Sum5D {}

  /** A tensor of rank 1 of {@link Elements.Weight} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Weight.class, ranks = 1)
  @interface Weight1D {}

  /** A tensor of rank 4 of {@link Elements.Weight} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Weight.class, ranks = 4)
  @interface Weight4D {}

  /** A tensor of rank 5 of {@link Elements.Weight} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.Weight.class, ranks = 5)
  @interface Weight5D {}

  /** A tensor of rank 1 of {@link Elements.WideInt} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.WideInt.class, ranks = 1)
  @interface WideInt1D {}

  /** A tensor of {@link Elements.WideInt} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.WideInt.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface WideIntTensor {}

  /** A tensor of rank 4 of {@link Elements.WideNumeric} elements. */
  @ShapedOf(type = ArmTensorType.class, value = Elements.WideNumeric.class, ranks = 4)
  @interface WideNumeric4D {}

  /** A tensor of {@link Elements.WideNumeric} elements. */
  @ShapedOf(
      type = ArmTensorType.class,
      value = Elements.WideNumeric.class,
      ranks = {1, 2, 3, 4, 5, 6})
  @interface WideNumericTensor {}
}
