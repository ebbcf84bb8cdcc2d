package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.BOOL;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.kernel.Reduction;

/** Is true where some element along an axis is. */
@Op(name = "reduce_any")
@LowersTo(dev.opdef.tosa.spirv.ReduceAnyOp.class)
@Supports(
    type = BOOL,
    profiles = {PRO_INT, PRO_FP})
@Example(
    value = "%y = tosa.reduce_any %x {axis = 1 : i32} : (tensor<2x2xi1>) -> tensor<2x1xi1>",
    given = "[[false, false], [true, false]]",
    gives = "[[false], [true]]")
public interface ReduceAnyOp extends PairwiseReductionOp {
  /** Returns whether each line has a true element. */
  @Evaluate
  static Tensor any(Tensor input, @Of("axis") int axis) {
    return new Reduction(input, axis).any();
  }
}
