package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The cube root, which has the sign of the operand. */
@Op(name = "cbrt")
@Group("Powers")
@Describe(member = "operand", as = "The float whose root is taken.")
@Describe(member = "result", as = "The number whose cube it is.")
@Example(
    value = "%r = math.cbrt %a : vector<4xf32>",
    given = "[8, -27, 0.125, 0]",
    gives = "[2, -3, 0.5, 0]")
public interface CbrtOp extends FloatUnaryOp {
  @Evaluate
  static double cbrt(double x) {
    return StrictMath.cbrt(x);
  }
}
