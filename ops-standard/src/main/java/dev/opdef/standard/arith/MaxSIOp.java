package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Pure;

/** Picks the greater of two signed integers. */
@Op(name = "maxsi")
@Pure
@Idempotent
@Neutral("smin")
@Absorbing("smax")
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The greater one, chosen for each element.")
@Example(
    value = "%r = arith.maxsi %a, %b : i32",
    given = {"-1", "2"},
    gives = "2")
public interface MaxSIOp extends AssociativeOp {
  @Evaluate
  static long greater(long a, long b) {
    return Math.max(a, b);
  }
}
