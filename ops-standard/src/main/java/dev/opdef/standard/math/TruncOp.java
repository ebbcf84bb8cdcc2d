package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Drops the fraction of a float: -2.7 gives -2. */
@Op(name = "trunc")
@Idempotent
@Describe(member = "operand", as = "The float to round.")
@Describe(member = "result", as = "Its whole part, as a float.")
@Example(value = "%r = math.trunc %a : f32", given = "-2.7", gives = "-2")
public interface TruncOp extends FloatUnaryOp {
  @Evaluate
  static double trunc(double x) {
    return Reals.truncate(x);
  }
}
