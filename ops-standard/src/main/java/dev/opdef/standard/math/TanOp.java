package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The tangent of an angle. */
@Op(name = "tan")
@Group("Angles")
@Describe(member = "operand", as = "The angle, in radians.")
@Describe(member = "result", as = "Its tangent; NaN for an infinite angle.")
@Example(value = "%r = math.tan %a : f32", given = "1", gives = "1.5574")
public interface TanOp extends FloatUnaryOp {
  @Evaluate
  static double tan(double x) {
    return StrictMath.tan(x);
  }
}
