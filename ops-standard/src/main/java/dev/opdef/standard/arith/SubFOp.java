package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Neutral;

/** Subtracts the right float from the left one. */
@Op(name = "subf")
@Neutral("0.0")
@Describe(member = "lhs", as = "What is subtracted from.")
@Describe(member = "rhs", as = "What is subtracted.")
@Describe(member = "result", as = "`lhs - rhs`.")
@Example(
    value = "%r = arith.subf %a, %b : f64",
    given = {"1.5", "2.25"},
    gives = "-0.75")
public interface SubFOp extends FloatBinaryOp {
  @Evaluate
  static double subtract(double a, double b) {
    return a - b;
  }
}
