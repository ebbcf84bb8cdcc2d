package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.standard.internal.arith.Divisors;

/** Divides unsigned integers, and rounds up: 7 by 2 is 4. */
@Op(name = "ceildivui")
@Neutral("1")
@Describe(member = "result", as = "The least integer that is not below the quotient.")
@Example(
    value = "%r = arith.ceildivui %a, %b : index",
    given = {"7", "2"},
    gives = "4")
public interface CeilDivUIOp extends DivisionOp {
  @Evaluate
  static long divide(@Unsigned long a, @Unsigned long b) {
    Divisors.requireNonZero(b);
    return a == 0 ? 0 : Long.divideUnsigned(a - 1, b) + 1;
  }
}
