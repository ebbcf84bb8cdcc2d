package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;

/** Divides the left float by the right one. */
@Op(name = "divf")
@Neutral("1.0")
@Describe(member = "lhs", as = "The dividend.")
@Describe(member = "rhs", as = "The divisor.")
@Describe(
    member = "result",
    as = "`lhs / rhs`. A zero divisor gives an infinity, or NaN for `0 / 0`.")
@Example(
    value = "%r = arith.divf %a, %b : vector<3xf32>",
    given = {"[1, -1, 0]", "[4, 0, 0]"},
    gives = "[0.25, -inf, nan]")
public interface DivFOp extends FloatBinaryOp {
  @Evaluate
  static double divide(double a, double b) {
    return a / b;
  }
}
