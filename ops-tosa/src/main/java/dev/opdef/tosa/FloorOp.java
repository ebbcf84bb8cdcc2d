package dev.opdef.tosa;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.LowersTo;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.tosa.dsl.SupportsFloats;

/** Rounds each element down to a whole number. */
@Op(name = "floor")
@LowersTo(dev.opdef.tosa.spirv.FloorOp.class)
@Idempotent
@SupportsFloats
@Example(
    value = "%y = tosa.floor %x : (tensor<3xf32>) -> tensor<3xf32>",
    given = "[1.75, -1.25, 0.5]",
    gives = "[1.0, -2.0, 0.0]")
public interface FloorOp extends UnaryOp {
  /** A zero keeps the sign of the argument. */
  @Evaluate
  static double floor(double x) {
    return Math.floor(x);
  }
}
