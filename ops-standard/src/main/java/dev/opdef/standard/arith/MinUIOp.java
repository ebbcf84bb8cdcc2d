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

/** Picks the lesser of two unsigned integers. */
@Op(name = "minui")
@Pure
@Idempotent
@Neutral("-1")
@Absorbing("0")
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The lesser one, chosen for each element.")
@Example(
    value = "%r = arith.minui %a, %b : index",
    given = {"-1", "2"},
    gives = "2")
public interface MinUIOp extends AssociativeOp {
  @Evaluate
  static long lesser(@Unsigned long a, @Unsigned long b) {
    return Long.compareUnsigned(a, b) <= 0 ? a : b;
  }
}
