package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Raises 2 to a power. */
@Op(name = "exp2")
@Group("Powers")
@Describe(member = "operand", as = "The exponent.")
@Describe(member = "result", as = "2 to the power of `operand`.")
@Example(
    value = "%r = math.exp2 %a : tensor<?xf32>",
    given = "[3, -1, 0.5]",
    gives = "[8, 0.5, 1.4142]")
public interface Exp2Op extends FloatUnaryOp {
  @Evaluate
  static double exp2(double x) {
    return StrictMath.pow(2, x);
  }
}
