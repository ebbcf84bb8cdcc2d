package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.tosa.dsl.SupportsFloats;
import dev.opdef.tosa.internal.kernel.Reduction;
import dev.opdef.tosa.internal.upgrade.NameForms;

/** Multiplies the elements along an axis. */
@Op(name = "reduce_product")
@LowersTo(dev.opdef.tosa.spirv.ReduceProductOp.class)
@Formerly(NameForms.ReduceProd.class)
@SupportsFloats
@Example(
    value = "%y = tosa.reduce_product %x {axis = 1 : i32} : (tensor<2x2xf32>) -> tensor<2x1xf32>",
    given = "[[2.0, 3.0], [-0.5, 8.0]]",
    gives = "[[6.0], [-4.0]]")
public interface ReduceProductOp extends PairwiseReductionOp {
  /** A product of floats is rounded once. */
  @Evaluate
  static Tensor product(Tensor input, @Of("axis") int axis) {
    return new Reduction(input, axis).product();
  }
}
