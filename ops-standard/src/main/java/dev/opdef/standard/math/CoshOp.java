package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The hyperbolic cosine. */
@Op(name = "cosh")
@Group("Angles")
@Describe(member = "operand", as = "The hyperbolic angle.")
@Describe(member = "result", as = "`(exp(operand) + exp(-operand)) / 2`.")
@Example(value = "%r = math.cosh %a : f32", given = "1", gives = "1.5431")
public interface CoshOp extends FloatUnaryOp {
  @Evaluate
  static double cosh(double x) {
    return StrictMath.cosh(x);
  }
}
