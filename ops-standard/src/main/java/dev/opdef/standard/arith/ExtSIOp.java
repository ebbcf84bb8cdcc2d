package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** Widens an integer, and fills the new bits with its sign. */
@Op(name = "extsi")
@Where(is = FixedWidthLike.class)
@Example(value = "%r = arith.extsi %a : i8 to i32", given = "-2", gives = "-2")
public interface ExtSIOp extends WideningOp {
  @Evaluate
  static long widen(long in) {
    return in;
  }
}
