package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.standard.internal.arith.Divisors;
import dev.opdef.standard.internal.arith.Promises;

/** Divides signed integers, and rounds toward zero: -7 by 2 is -3. */
@Op(name = "divsi")
@Neutral("1")
@Describe(member = "result", as = "The quotient, without its fraction.")
@UndefinedIf("`lhs` is the lowest value and `rhs` is -1, which is undefined behavior")
@Example(
    value = "%r = arith.divsi %a, %b : i32",
    given = {"-7", "2"},
    gives = "-3")
@Example(
    value = "%r = arith.divsi %a, %b exact : vector<4xi16>",
    given = {"[8, 6, 4, 3]", "2"},
    gives = "undefined")
public interface DivSIOp extends SignedDivisionOp, ExactOp {
  @Evaluate
  static long divide(long a, long b, @Of("result") int width, @Of("isExact") boolean exact) {
    Divisors.requireQuotient(a, b, width);
    Promises.noRemainder(exact, a % b);
    return a / b;
  }
}
