package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;

/** Sets each bit in which two integers differ. */
@Op(name = "xori")
@Pure
@Commutative
@Example(
    value = "%r = arith.xori %a, %b : vector<4xi8>",
    given = {"[12, 12, 5, 0]", "[10, 12, -1, 7]"},
    gives = "[6, 0, -6, 7]")
public interface XOrIOp extends IntegerBinaryOp {
  @Evaluate
  static long xor(long a, long b) {
    return a ^ b;
  }
}
