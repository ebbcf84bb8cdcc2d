package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;

/** Divides the left float by the right one. */
@Op(name = "divf")
@Neutral("1.0")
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
