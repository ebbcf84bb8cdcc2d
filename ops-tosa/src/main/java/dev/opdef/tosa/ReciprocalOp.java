package dev.opdef.tosa;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Computes 1 / x for each element. */
@Op(name = "reciprocal")
@LowersTo(dev.opdef.tosa.spirv.ReciprocalOp.class)
@SupportsFloats
@Describe(member = "input1", as = "The divisors. A zero gives the infinity of its sign.")
@Example(
    value = "%y = tosa.reciprocal %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[4.0, -0.5, 0.0]",
    gives = "[0.25, -2.0, inf]")
public interface ReciprocalOp extends UnaryOp {
  /** A zero gives the infinity of its sign. */
  @Evaluate
  static double reciprocal(double x) {
    return 1 / x;
  }
}
