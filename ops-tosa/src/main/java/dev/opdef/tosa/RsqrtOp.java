package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes 1 / sqrt(x) for each element. */
@Op(name = "rsqrt")
@LowersTo(dev.opdef.tosa.spirv.RsqrtOp.class)
@SupportsFloats
@Describe(
    member = "input1",
    as = "The numbers. A zero gives the infinity of its sign, and a negative number NaN.")
@Example(
    value = "%y = tosa.rsqrt %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[4.0, 0.0, -1.0]",
    gives = "[0.5, inf, nan]")
public interface RsqrtOp extends UnaryOp {
  /** A zero gives the infinity of its sign, and a negative number NaN. */
  @Evaluate
  static double rsqrt(double x) {
    return 1 / Math.sqrt(x);
  }
}
