package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Commutative;

/**
 * Picks the lesser of two floats, or NaN if either is NaN. Of the two zeros, the negative one
 * counts as lesser.
 */
@Op(name = "minimumf")
@Commutative
@Idempotent
@Neutral("inf")
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The lesser one, chosen for each element.")
@Example(
    value = "%r = arith.minimumf %a, %b : vector<3xf32>",
    given = {"[1, -0.0, nan]", "[2, 0, 3]"},
    gives = "[1, -0.0, nan]")
public interface MinimumFOp extends FloatBinaryOp {
  @Evaluate
  static double lesser(double a, double b) {
    return Math.min(a, b);
  }
}
