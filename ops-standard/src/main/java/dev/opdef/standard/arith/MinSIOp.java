package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Picks the lesser of two signed integers. */
@Op(name = "minsi")
@Pure
@Commutative
@Example(
    value = "%r = arith.minsi %a, %b : i32",
    given = {"-1", "2"},
    gives = "-1")
public interface MinSIOp extends IntegerBinaryOp {
  @Evaluate
  static long lesser(long a, long b) {
    return Math.min(a, b);
  }
}
