package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.standard.internal.arith.Divisors;

/** Gives what is left over by an unsigned division. */
@Op(name = "remui")
@Describe(member = "result", as = "The remainder, which is less than `rhs`.")
@Example(
    value = "%r = arith.remui %a, %b : index",
    given = {"7", "4"},
    gives = "3")
public interface RemUIOp extends RemainderOp {
  @Evaluate
  static long remainder(@Unsigned long a, @Unsigned long b) {
    Divisors.requireNonZero(b);
    return Long.remainderUnsigned(a, b);
  }
}
