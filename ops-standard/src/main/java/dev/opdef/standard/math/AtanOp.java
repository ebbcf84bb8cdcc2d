package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The angle from -π/2 to π/2 that has a given tangent. */
@Op(name = "atan")
@Group("Angles")
@Describe(member = "operand", as = "The tangent.")
@Describe(member = "result", as = "The angle in radians.")
@Example(value = "%r = math.atan %a : f64", given = "1", gives = "0.785398")
public interface AtanOp extends FloatUnaryOp {
  @Evaluate
  static double atan(double x) {
    return StrictMath.atan(x);
  }
}
