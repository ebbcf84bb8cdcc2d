package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Pure;

/** Picks the lesser of two signed integers. */
@Op(name = "minsi")
@Pure
@Idempotent
@Neutral("smax")
@Absorbing("smin")
@Describe(member = "lhs", as = "One of the two candidates.")
@Describe(member = "rhs", as = "The other candidate.")
@Describe(member = "result", as = "The lesser one, chosen for each element.")
@Example(
    value = "%r = arith.minsi %a, %b : i32",
    given = {"-1", "2"},
    gives = "-1")
public interface MinSIOp extends AssociativeOp {
  @Evaluate
  static long lesser(long a, long b) {
    return Math.min(a, b);
  }
}
