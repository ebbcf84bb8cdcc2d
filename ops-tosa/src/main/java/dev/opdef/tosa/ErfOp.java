package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Computes the Gauss error function of each element.
 *
 * <p>For integers, use {@link TableOp}.
 */
@Op(name = "erf")
@LowersTo(dev.opdef.tosa.spirv.ErfOp.class)
@SupportsFloats
@Example(
    value = "%y = tosa.erf %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[0.0, 1.0, -inf]",
    gives = "[0.0, 0.8427, -1.0]")
public interface ErfOp extends ActivationOp {
  /** The result lies from -1 to 1. */
  @Evaluate
  static double erf(double x) {
    return Reals.erf(x);
  }
}
