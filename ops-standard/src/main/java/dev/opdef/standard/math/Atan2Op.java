package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatBinaryOp;

/** The angle from -π to π of a point, seen from the origin. */
@Op(name = "atan2")
@Group("Angles")
@Describe(member = "result", as = "The angle in radians.")
@Describe(member = "lhs", as = "The point's y.")
@Describe(member = "rhs", as = "The point's x.")
@Example(
    value = "%r = math.atan2 %y, %x : f32",
    given = {"1", "-1"},
    gives = "2.3562")
public interface Atan2Op extends FloatBinaryOp {
  @Evaluate
  static double atan2(double y, double x) {
    return StrictMath.atan2(y, x);
  }
}
