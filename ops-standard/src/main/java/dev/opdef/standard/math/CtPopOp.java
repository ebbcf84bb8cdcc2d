package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Unsigned;

/** Counts the bits that are set. */
@Op(name = "ctpop")
@Describe(member = "operand", as = "The bits to look at.")
@Describe(member = "result", as = "How many of them are 1.")
@Example(value = "%r = math.ctpop %a : vector<3xi8>", given = "[12, -1, 0]", gives = "[2, 8, 0]")
public interface CtPopOp extends IntegerUnaryOp {
  @Evaluate
  static long count(@Unsigned long x) {
    return Long.bitCount(x);
  }
}
