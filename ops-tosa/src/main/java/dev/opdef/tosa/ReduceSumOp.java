package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I32;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Reduction;
import dev.opdef.tosa.internal.kernel.UndefinedCases;

/** Adds up the elements along an axis. */
@Op(name = "reduce_sum")
@LowersTo(dev.opdef.tosa.spirv.ReduceSumOp.class)
@Supports(type = I32, profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
@Example(
    value = "%y = tosa.reduce_sum %x {axis = 1 : i32} : (tensor<2x2xi32>) -> tensor<2x1xi32>",
    given = "[[1, 2], [30, -4]]",
    gives = "[[3], [26]]")
public interface ReduceSumOp extends PairwiseReductionOp {
  /** Returns the sum of each line. */
  @Evaluate
  static Tensor sum(Tensor input, @Of("axis") int axis) {
    return new Reduction(input, axis).sum();
  }
}
