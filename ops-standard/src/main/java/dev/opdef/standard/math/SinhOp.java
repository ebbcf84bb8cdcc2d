package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The hyperbolic sine. */
@Op(name = "sinh")
@Group("Angles")
@Describe(member = "operand", as = "The hyperbolic angle.")
@Describe(member = "result", as = "`(exp(operand) - exp(-operand)) / 2`.")
@Example(
    value = "%r = math.sinh %a : vector<4xf32>",
    given = "[0, 1, -2, inf]",
    gives = "[0, 1.1752, -3.6269, inf]")
public interface SinhOp extends FloatUnaryOp {
  @Evaluate
  static double sinh(double x) {
    return StrictMath.sinh(x);
  }
}
