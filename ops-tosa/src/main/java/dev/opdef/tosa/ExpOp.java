package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Raises e to the power of each element. */
@Op(name = "exp")
@LowersTo(dev.opdef.tosa.spirv.ExpOp.class)
@SupportsFloats
@Describe(member = "input1", as = "The exponents. A power too great for the type is infinite.")
@Example(
    value = "%y = tosa.exp %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[0.0, 1.0, -inf]",
    gives = "[1.0, 2.718, 0.0]")
public interface ExpOp extends UnaryOp {
  /** What is too great for the type is infinite. */
  @Evaluate
  static double exp(double x) {
    return StrictMath.exp(x);
  }
}
