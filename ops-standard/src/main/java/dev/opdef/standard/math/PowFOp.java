package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatBinaryOp;

/** Raises the left float to the power of the right one. */
@Op(name = "powf")
@Group("Powers")
@Describe(member = "lhs", as = "The base.")
@Describe(member = "rhs", as = "The exponent.")
@Describe(
    member = "result",
    as =
        "`lhs` to the power of `rhs`; NaN if `lhs` is finite and negative, and `rhs` has a fraction.")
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
