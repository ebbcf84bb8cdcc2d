package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Computes 1 / (1 + exp(-x)) for each element.
 *
 * <p>For integers, use {@link TableOp}.
 */
@Op(name = "sigmoid")
@LowersTo(dev.opdef.tosa.spirv.SigmoidOp.class)
@SupportsFloats
@Example(
    value = "%y = tosa.sigmoid %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[0.0, 1.0, inf]",
    gives = "[0.5, 0.7311, 1.0]")
public interface SigmoidOp extends ActivationOp {
  /** The result lies from 0 to 1. */
  @Evaluate
  static double sigmoid(double x) {
    return 1 / (1 + StrictMath.exp(-x));
  }
}
