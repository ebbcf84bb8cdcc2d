package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.standard.internal.arith.Divisors;

/** Gives what is left over by a signed division: -7 by 2 leaves -1. */
@Op(name = "remsi")
@Describe(member = "result", as = "The remainder: zero, or with the sign of `lhs`.")
@Example(
    value = "%r = arith.remsi %a, %b : i32",
    given = {"-7", "2"},
    gives = "-1")
public interface RemSIOp extends SignedDivisionOp, RemainderOp {
  @Evaluate
  static long remainder(long a, long b) {
    Divisors.requireNonZero(b);
    return a % b;
  }
}
