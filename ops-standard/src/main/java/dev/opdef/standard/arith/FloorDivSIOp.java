package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.standard.internal.arith.Divisors;

/** Divides signed integers, and rounds down: -7 by 2 is -4. */
@Op(name = "floordivsi")
@Neutral("1")
@Describe(member = "result", as = "The greatest integer that is not above the quotient.")
@UndefinedIf("`lhs` is the lowest value and `rhs` is -1, which is undefined behavior")
@Example(
    value = "%r = arith.floordivsi %a, %b : vector<2xi32>",
    given = {"[7, -7]", "[2, 2]"},
    gives = "[3, -4]")
public interface FloorDivSIOp extends SignedDivisionOp {
  @Evaluate
  static long divide(long a, long b, @Of("result") int width) {
    Divisors.requireQuotient(a, b, width);
    return Math.floorDiv(a, b);
  }
}
