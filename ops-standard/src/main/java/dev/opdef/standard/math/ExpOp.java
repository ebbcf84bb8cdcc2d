package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Raises e to a power. */
@Op(name = "exp")
@Group("Powers")
@Describe(member = "operand", as = "The exponent.")
@Describe(member = "result", as = "e to the power of `operand`.")
@Example(value = "%r = math.exp %a : f32", given = "1", gives = "2.7183")
public interface ExpOp extends FloatUnaryOp {
  @Evaluate
  static double exp(double x) {
    return StrictMath.exp(x);
  }
}
