package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The number that has a given hyperbolic sine. */
@Op(name = "asinh")
@Group("Angles")
@Describe(member = "operand", as = "The hyperbolic sine.")
@Describe(member = "result", as = "The hyperbolic angle, with the sign of `operand`.")
@Example(value = "%r = math.asinh %a : f32", given = "0.75", gives = "0.6931")
public interface AsinhOp extends FloatUnaryOp {
  @Evaluate
  static double asinh(double x) {
    return Reals.asinh(x);
  }
}
