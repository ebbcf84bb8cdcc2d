package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.standard.internal.arith.Divisors;
import dev.opdef.standard.internal.arith.Promises;

/** Divides unsigned integers, and rounds down. */
@Op(name = "divui")
@Neutral("1")
@Describe(member = "result", as = "The quotient, without its fraction.")
@Example(
    value = "%r = arith.divui %a, %b : vector<2xi8>",
    given = {"[7, -2]", "[2, 2]"},
    gives = "[3, 127]")
public interface DivUIOp extends DivisionOp, ExactOp {
  @Evaluate
  static long divide(@Unsigned long a, @Unsigned long b, @Of("isExact") boolean exact) {
    Divisors.requireNonZero(b);
    Promises.noRemainder(exact, Long.remainderUnsigned(a, b));
    return Long.divideUnsigned(a, b);
  }
}
