package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Gauss's error function. */
@Op(name = "erf")
@Group("Powers")
@Describe(member = "operand", as = "Where the function is taken.")
@Describe(
    member = "result",
    as =
        "`2 / sqrt(π)` times the integral of `exp(-t * t)` from 0 to `operand`, which is from -1 to 1.")
@Example(value = "%r = math.erf %a : f32", given = "1", gives = "0.8427")
public interface ErfOp extends FloatUnaryOp {
  @Evaluate
  static double erf(double x) {
    return Reals.erf(x);
  }
}
