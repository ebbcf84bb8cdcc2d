package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Commutative;

/**
 * Picks the greater of two floats, or NaN if either is NaN. Of the two zeros, the positive one
 * counts as greater.
 */
@Op(name = "maximumf")
@Commutative
@Idempotent
@Neutral("-inf")
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The greater one, chosen for each element.")
@Example(
    value = "%r = arith.maximumf %a, %b : vector<3xf32>",
    given = {"[1, -0.0, nan]", "[2, 0, 3]"},
    gives = "[2, 0, nan]")
public interface MaximumFOp extends FloatBinaryOp {
  @Evaluate
  static double greater(double a, double b) {
    return Math.max(a, b);
  }
}
