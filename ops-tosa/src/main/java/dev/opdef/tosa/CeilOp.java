package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Rounds each element up to a whole number. */
@Op(name = "ceil")
@LowersTo(dev.opdef.tosa.spirv.CeilOp.class)
@Idempotent
@SupportsFloats
@Example(
    value = "%y = tosa.ceil %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[1.25, -1.75, -0.5]",
    gives = "[2.0, -1.0, -0.0]")
public interface CeilOp extends UnaryOp {
  /** A zero keeps the sign of the argument. */
  @Evaluate
  static double ceil(double x) {
    return Math.ceil(x);
  }
}
