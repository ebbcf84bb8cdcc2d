package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.eval.Reals;

/**
 * Picks the greater of two floats, and passes over one that is NaN. Of the two zeros, it may pick
 * either.
 */
@Op(name = "maxnumf")
@Commutative
@Idempotent
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The greater one, chosen for each element.")
@Example(
    value = "%r = arith.maxnumf %a, %b : vector<2xf32>",
    given = {"[1, nan]", "[2, 3]"},
    gives = "[2, 3]")
public interface MaxNumFOp extends FloatBinaryOp {
  @Evaluate
  static double greater(double a, double b) {
    return Reals.maxNumber(a, b);
  }
}
