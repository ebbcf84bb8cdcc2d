package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes the natural logarithm of each element. */
@Op(name = "log")
@LowersTo(dev.opdef.tosa.spirv.LogOp.class)
@SupportsFloats
@Describe(
    member = "input1",
    as = "The numbers. Zero gives minus infinity, and a negative number NaN.")
@Example(
    value = "%y = tosa.log %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[1.0, 10.0, 0.0]",
    gives = "[0.0, 2.303, -inf]")
public interface LogOp extends UnaryOp {
  /** Zero gives minus infinity, and a negative number NaN. */
  @Evaluate
  static double log(double x) {
    return StrictMath.log(x);
  }
}
