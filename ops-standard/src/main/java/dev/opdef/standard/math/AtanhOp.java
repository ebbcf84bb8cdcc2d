package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The number that has a given hyperbolic tangent. */
@Op(name = "atanh")
@Group("Angles")
@Describe(member = "operand", as = "The hyperbolic tangent.")
@Describe(
    member = "result",
    as = "The hyperbolic angle: infinite at -1 and 1, and NaN beyond them.")
@Example(
    value = "%r = math.atanh %a : vector<4xf32>",
    given = "[0, 0.6, -1, 2]",
    gives = "[0, 0.6931, -inf, nan]")
public interface AtanhOp extends FloatUnaryOp {
  @Evaluate
  static double atanh(double x) {
    return Reals.atanh(x);
  }
}
