package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Commutative;

/** Multiplies two floats. */
@Op(name = "mulf")
@Commutative
@Neutral("1.0")
@Describe(member = "lhs", as = "One factor.")
@Describe(member = "rhs", as = "The other factor.")
@Describe(member = "result", as = "`lhs * rhs`.")
@Example(
    value = "%r = arith.mulf %a, %b fastmath<fast> : vector<4xf32>",
    given = {"[1.5, -2, 0, 3]", "[2, 0.25, -1, 3]"},
    gives = "[3, -0.5, -0.0, 9]")
public interface MulFOp extends FloatBinaryOp {
  @Evaluate
  static double multiply(double a, double b) {
    return a * b;
  }
}
