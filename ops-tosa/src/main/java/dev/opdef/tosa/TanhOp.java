package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/**
 * Computes the hyperbolic tangent of each element.
 *
 * <p>For integers, use {@link TableOp}.
 */
@Op(name = "tanh")
@LowersTo(dev.opdef.tosa.spirv.TanhOp.class)
@SupportsFloats
@Example(
    value = "%y = tosa.tanh %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[0.0, 1.0, -inf]",
    gives = "[0.0, 0.7616, -1.0]")
public interface TanhOp extends ActivationOp {
  /** The result lies from -1 to 1. */
  @Evaluate
  static double tanh(double x) {
    return StrictMath.tanh(x);
  }
}
