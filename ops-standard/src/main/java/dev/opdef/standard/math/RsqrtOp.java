package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** One divided by the square root. */
@Op(name = "rsqrt")
@Group("Powers")
@Describe(member = "operand", as = "The float whose root is taken.")
@Describe(member = "result", as = "`1 / sqrt(operand)`: infinite at zero, and NaN below it.")
@Example(value = "%r = math.rsqrt %a : f64", given = "4", gives = "0.5")
public interface RsqrtOp extends FloatUnaryOp {
  @Evaluate
  static double rsqrt(double x) {
    return 1 / Math.sqrt(x);
  }
}
