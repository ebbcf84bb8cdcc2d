package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.BinaryOp;
import dev.opdef.standard.arith.FastMathOp;
import dev.opdef.standard.arith.FloatLike;
import dev.opdef.standard.arith.IntegerLike;

/** Raises a float to the power of a signed integer. */
@Op(name = "fpowi")
@Group("Powers")
@SameOperandsAndResultShape
@AllTypesMatch({"lhs", "result"})
@Where(
    members = {"lhs", "result"},
    is = FloatLike.class)
@Where(members = "rhs", is = IntegerLike.class)
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")
@Describe(member = "lhs", as = "The base.")
@Describe(member = "rhs", as = "The exponent, read as signed.")
@Example(
    value = "%r = math.fpowi %a, %n : vector<4xf32>, vector<4xi32>",
    given = {"[2, -2, 2, 0]", "[10, 3, -2, 0]"},
    gives = "[1024, -8, 0.25, 1]")
public interface FPowIOp extends BinaryOp, FastMathOp {
  /** {@code lhs} to the power of {@code rhs}. */
  @Result
  Value<?> result();

  @Evaluate
  static double power(double base, long exponent) {
    // As a double, a large odd exponent would be even.
    double magnitude = Reals.pow(Math.abs(base), (double) exponent);
    return exponent % 2 == 0 ? magnitude : Math.copySign(magnitude, base);
  }
}
