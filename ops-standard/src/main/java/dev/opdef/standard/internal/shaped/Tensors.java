package dev.opdef.standard.internal.shaped;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.Not;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.StaticShape;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;

/** The constraints of the tensor dialect, in MLIR's words. */
public interface Tensors {
  /** Accepts a tensor whose rank is known. */
  @Constraint(value = "ranked tensor of any type values", brief = "ranked tensor")
  @TensorOf
  @Ranked
  @interface RankedTensor {}

  /** Accepts a tensor whose sizes are all known. */
  @Constraint(
      value = "statically shaped tensor of any type values",
      brief = "tensor with a static shape")
  @TensorOf
  @StaticShape
  @interface StaticTensor {}

  /** Accepts a tensor of positions. */
  @Constraint(
      value = "ranked tensor of signless integer or index values",
      brief = "ranked tensor of signless integers or `index`")
  @TensorOf({SignlessInteger.class, Index.class})
  @Ranked
  @interface IndexTensor {}

  /** Accepts a tensor whose elements have a width. */
  @Constraint(
      value =
          "tensor of signless integer or unsigned integer or signed integer or floating-point values",
      brief = "tensor of integers or floats")
  @TensorOf({IntegerType.class, FloatType.class})
  @interface NumberTensor {}

  /** A tensor of rank 0. */
  @TensorOf(ranks = 0)
  @interface ScalarTensor {}

  /** Accepts a tensor that may have a dimension. */
  @Constraint(value = "non-0-ranked or unranked tensor", brief = "tensor, but not of rank 0")
  @TensorOf
  @Not(ScalarTensor.class)
  @interface NonScalarTensor {}
}
