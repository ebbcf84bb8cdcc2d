package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Pure;

/** Sets each bit that is set in either integer. */
@Op(name = "ori")
@Pure
@Idempotent
@Neutral("0")
@Absorbing("-1")
@Describe(member = "lhs", as = "One set of bits.")
@Describe(member = "rhs", as = "The other set of bits.")
@Describe(member = "result", as = "`lhs | rhs`.")
@Example(
    value = "%r = arith.ori %a, %b : i32",
    given = {"12", "10"},
    gives = "14")
public interface OrIOp extends AssociativeOp {
  @Evaluate
  static long or(long a, long b) {
    return a | b;
  }
}
