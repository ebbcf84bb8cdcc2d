package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Rounds a float up to a whole number. */
@Op(name = "ceil")
@Idempotent
@Describe(member = "operand", as = "The float to round.")
@Describe(member = "result", as = "The least whole number that is not below it, as a float.")
@Example(value = "%r = math.ceil %a : f64", given = "-2.7", gives = "-2")
public interface CeilOp extends FloatUnaryOp {
  @Evaluate
  static double ceil(double x) {
    return Math.ceil(x);
  }
}
