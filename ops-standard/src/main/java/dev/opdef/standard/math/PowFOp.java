package dev.opdef.standard.math;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatBinaryOp;

/** Raises the left float to the power of the right one. */
@Op(name = "powf")
@Group("Powers")
@Example(
    value = "%r = math.powf %a, %b fastmath<afn> : f32",
    given = {"4", "1.5"},
    gives = "8")
public interface PowFOp extends FloatBinaryOp {
  @Evaluate
  static double power(double base, double exponent) {
    return Reals.pow(base, exponent);
  }
}
