package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The sine of an angle. */
@Op(name = "sin")
@Group("Angles")
@Describe(member = "operand", as = "The angle, in radians.")
@Describe(member = "result", as = "Its sine; NaN for an infinite angle.")
@Example(value = "%r = math.sin %a : f64", given = "1", gives = "0.841471")
public interface SinOp extends FloatUnaryOp {
  @Evaluate
  static double sin(double x) {
    return StrictMath.sin(x);
  }
}
