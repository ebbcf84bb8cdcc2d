package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The cosine of an angle. */
@Op(name = "cos")
@Group("Angles")
@Describe(member = "operand", as = "The angle, in radians.")
@Describe(member = "result", as = "Its cosine; NaN for an infinite angle.")
@Example(
    value = "%r = math.cos %a : vector<4xf32>",
    given = "[0, 1, 2, inf]",
    gives = "[1, 0.5403, -0.4161, nan]")
public interface CosOp extends FloatUnaryOp {
  @Evaluate
  static double cos(double x) {
    return StrictMath.cos(x);
  }
}
