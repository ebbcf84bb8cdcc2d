package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Pure;

/** Picks the greater of two unsigned integers. */
@Op(name = "maxui")
@Pure
@Idempotent
@Neutral("0")
@Absorbing("-1")
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The greater one, chosen for each element.")
@Example(
    value = "%r = arith.maxui %a, %b : i8",
    given = {"-1", "2"},
    gives = "-1")
public interface MaxUIOp extends AssociativeOp {
  @Evaluate
  static long greater(@Unsigned long a, @Unsigned long b) {
    return Long.compareUnsigned(a, b) >= 0 ? a : b;
  }
}
