package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The number, zero or above, that has a given hyperbolic cosine. */
@Op(name = "acosh")
@Group("Angles")
@Describe(member = "operand", as = "The hyperbolic cosine.")
@Describe(member = "result", as = "The hyperbolic angle; NaN if `operand` is less than 1.")
@Example(value = "%r = math.acosh %a : f64", given = "1.25", gives = "0.693147")
public interface AcoshOp extends FloatUnaryOp {
  @Evaluate
  static double acosh(double x) {
    return Reals.acosh(x);
  }
}
