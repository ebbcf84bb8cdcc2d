package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Raises e to a power and subtracts 1, without losing precision near zero. */
@Op(name = "expm1")
@Group("Powers")
@Describe(member = "operand", as = "The exponent.")
@Describe(member = "result", as = "`exp(operand) - 1`.")
@Example(value = "%r = math.expm1 %a : f32", given = "1e-10", gives = "1e-10")
public interface ExpM1Op extends FloatUnaryOp {
  @Evaluate
  static double expm1(double x) {
    return StrictMath.expm1(x);
  }
}
