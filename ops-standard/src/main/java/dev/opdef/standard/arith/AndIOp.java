package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.trait.Pure;

/** Sets each bit that is set in both integers. */
@Op(name = "andi")
@Pure
@Idempotent
@Neutral("-1")
@Absorbing("0")
@Describe(member = "lhs", as = "One set of bits.")
@Describe(member = "rhs", as = "The other set of bits.")
@Describe(member = "result", as = "`lhs & rhs`.")
@Example(
    value = "%r = arith.andi %a, %b : i8",
    given = {"12", "10"},
    gives = "8")
public interface AndIOp extends AssociativeOp {
  @Evaluate
  static long and(long a, long b) {
    return a & b;
  }
}
