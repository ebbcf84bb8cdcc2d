package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The angle from -π/2 to π/2 that has a given sine. */
@Op(name = "asin")
@Group("Angles")
@Describe(member = "operand", as = "The sine.")
@Describe(
    member = "result",
    as = "The angle in radians; NaN if `operand` is less than -1 or greater than 1.")
@Example(
    value = "%r = math.asin %a : tensor<?xf32>",
    given = "[0.5, -1, 2]",
    gives = "[0.5236, -1.5708, nan]")
public interface AsinOp extends FloatUnaryOp {
  @Evaluate
  static double asin(double x) {
    return StrictMath.asin(x);
  }
}
