package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The hyperbolic tangent. */
@Op(name = "tanh")
@Group("Angles")
@Describe(member = "operand", as = "The hyperbolic angle.")
@Describe(member = "result", as = "`sinh(operand) / cosh(operand)`, from -1 to 1.")
@Example(
    value = "%r = math.tanh %a : tensor<?xf32>",
    given = "[0, 1, -inf]",
    gives = "[0, 0.7616, -1]")
public interface TanhOp extends FloatUnaryOp {
  @Evaluate
  static double tanh(double x) {
    return StrictMath.tanh(x);
  }
}
