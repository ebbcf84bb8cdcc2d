package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The angle from 0 to π that has a given cosine. */
@Op(name = "acos")
@Group("Angles")
@Describe(member = "operand", as = "The cosine.")
@Describe(
    member = "result",
    as = "The angle in radians; NaN if `operand` is less than -1 or greater than 1.")
@Example(value = "%r = math.acos %a : f32", given = "0.5", gives = "1.0472")
public interface AcosOp extends FloatUnaryOp {
  @Evaluate
  static double acos(double x) {
    return StrictMath.acos(x);
  }
}
