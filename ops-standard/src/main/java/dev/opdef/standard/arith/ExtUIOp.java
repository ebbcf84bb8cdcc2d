package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** Widens an integer, and fills the new bits with zeros. */
@Op(name = "extui")
@Where(is = FixedWidthLike.class)
@Describe(member = "out", as = "The same unsigned number, in the wider type.")
@Example(
    value = "%r = arith.extui %a : vector<4xi1> to vector<4xi8>",
    given = "[true, false, false, true]",
    gives = "[1, 0, 0, 1]")
public interface ExtUIOp extends WideningOp {
  @Evaluate
  static long widen(@Unsigned long in) {
    return in;
  }

  /** Filling with zeros twice is doing it once. */
  @Rewrite
  @Example(
      value =
          """
            %w = arith.extui %a : i8 to i16
            %r = arith.extui %w : i16 to i32""",
      becomes = "%r = arith.extui %a : i8 to i32")
  default ExtUIOp ofWidened(@From("in") ExtUIOp inner, ArithOps arith) {
    return arith.extui(out().type(), inner.in());
  }
}
