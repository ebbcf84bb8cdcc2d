package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float to the nearest whole number, and a half away from zero: 2.5 gives 3. */
@Op(name = "round")
@Idempotent
@Describe(member = "operand", as = "The float to round.")
@Describe(member = "result", as = "The nearest whole number, as a float.")
@Example(value = "%r = math.round %a : f16", given = "2.5", gives = "3")
public interface RoundOp extends FloatUnaryOp {
  @Evaluate
  static double round(double x) {
    return Reals.roundAway(x);
  }
}
