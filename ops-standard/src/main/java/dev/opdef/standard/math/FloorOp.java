package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float down to a whole number. */
@Op(name = "floor")
@Idempotent
@Describe(member = "operand", as = "The float to round.")
@Describe(member = "result", as = "The greatest whole number that is not above it, as a float.")
@Example(
    value = "%r = math.floor %a : vector<4xf32>",
    given = "[2.7, -2.7, 3, 0.5]",
    gives = "[2, -3, 3, 0]")
public interface FloorOp extends FloatUnaryOp {
  @Evaluate
  static double floor(double x) {
    return Math.floor(x);
  }
}
