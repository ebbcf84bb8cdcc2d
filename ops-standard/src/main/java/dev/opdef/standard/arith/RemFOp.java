package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/**
 * Gives what is left over when the quotient of two floats is cut to a whole number. It has the sign
 * of the left side.
 */
@Op(name = "remf")
@Describe(member = "lhs", as = "The dividend.")
@Describe(member = "rhs", as = "The divisor.")
@Describe(
    member = "result",
    as = "The remainder, with the sign of `lhs`. A zero divisor gives NaN.")
@Example(
    value = "%r = arith.remf %a, %b : vector<3xf32>",
    given = {"[7.5, -7.5, 1]", "[2, 2, 0]"},
    gives = "[1.5, -1.5, nan]")
public interface RemFOp extends FloatBinaryOp {
  @Evaluate
  static double remainder(double a, double b) {
    return a % b;
  }
}
