package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Commutative;

/** Adds two floats. */
@Op(name = "addf")
@Commutative
@Neutral("-0.0")
@Describe(member = "lhs", as = "One term.")
@Describe(member = "rhs", as = "The other term.")
@Describe(member = "result", as = "`lhs + rhs`.")
@Example(
    value = "%r = arith.addf %a, %b : f32",
    given = {"1.5", "2.25"},
    gives = "3.75")
@Example(
    value = "%r = arith.addf %a, %b fastmath<nnan,ninf> : tensor<?xbf16>",
    given = {"[1, inf]", "[2, 2]"},
    gives = "undefined")
public interface AddFOp extends FloatBinaryOp {
  @Evaluate
  static double add(double a, double b) {
    return a + b;
  }
}
