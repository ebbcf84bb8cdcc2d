package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** Widens an integer, and fills the new bits with zeros. */
@Op(name = "extui")
@Where(is = FixedWidthLike.class)
@Example(
    value = "%r = arith.extui %a : vector<4xi1> to vector<4xi8>",
    given = "[true, false, false, true]",
    gives = "[1, 0, 0, 1]")
public interface ExtUIOp extends WideningOp {
  @Evaluate
  static long widen(@Unsigned long in) {
    return in;
  }
}
