package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.I16;
import static dev.opdef.tosa.dsl.DataType.I32;
import static dev.opdef.tosa.dsl.DataType.I8;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.dsl.SupportsInt64;
import dev.opdef.tosa.internal.kernel.Reduction;
import dev.opdef.tosa.rule.NanPolicy;

/** Takes the greatest element along an axis. */
@Op(name = "reduce_max")
@LowersTo(dev.opdef.tosa.spirv.ReduceMaxOp.class)
@Supports(
    type = {I8, I16, I32},
    profiles = PRO_INT)
@SupportsFloats
@SupportsInt64
@Example(
    value = "%y = tosa.reduce_max %x {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<2x1xf32>",
    given = "[[1.0, 3.0], [nan, 2.0]]",
    gives = "[[3.0], [nan]]")
@Example(
    caption = "The same with keywords, and with a NaN that is ignored.",
    value =
        """
        %y = tosa.reduce_max %x axis(1) nan_mode<IGNORE> : (tensor<2x2xf32>) -> tensor<2x1xf32>""",
    given = "[[1.0, 3.0], [nan, 2.0]]",
    gives = "[[3.0], [2.0]]")
public interface ReduceMaxOp extends PairwiseReductionOp, NanAwareOp {
  /** A line of nothing but NaN gives NaN in either mode. */
  @Evaluate
  static Tensor max(Tensor input, @Of("axis") int axis, @Of("nan_mode") NanPolicy nans) {
    return new Reduction(input, axis).max(nans);
  }
}
