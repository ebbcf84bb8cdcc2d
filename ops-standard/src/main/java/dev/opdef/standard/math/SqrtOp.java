package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The square root. */
@Op(name = "sqrt")
@Group("Powers")
@Describe(member = "operand", as = "The float whose root is taken.")
@Describe(member = "result", as = "The root that is not negative; NaN if `operand` is less than 0.")
@Example(value = "%r = math.sqrt %a : f32", given = "2.25", gives = "1.5")
public interface SqrtOp extends FloatUnaryOp {
  @Evaluate
  static double sqrt(double x) {
    return Math.sqrt(x);
  }
}
