package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float to the nearest whole number, and a half to the even one: 2.5 gives 2. */
@Op(name = "roundeven")
@Idempotent
@Describe(member = "operand", as = "The float to round.")
@Describe(member = "result", as = "The nearest whole number, as a float.")
@Example(
    value = "%r = math.roundeven %a : tensor<?xf32>",
    given = "[2.5, 3.5, -0.5]",
    gives = "[2, 4, -0.0]")
public interface RoundEvenOp extends FloatUnaryOp {
  @Evaluate
  static double roundEven(double x) {
    return Math.rint(x);
  }
}
