package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.standard.internal.arith.FixedWidthLike;
import dev.opdef.standard.internal.arith.Rebuilt;
import java.util.List;

/** Widens an integer, and fills the new bits with its sign. */
@Op(name = "extsi")
@Where(is = FixedWidthLike.class)
@Describe(member = "out", as = "The same signed number, in the wider type.")
@Example(value = "%r = arith.extsi %a : i8 to i32", given = "-2", gives = "-2")
public interface ExtSIOp extends WideningOp {
  @Evaluate
  static long widen(long in) {
    return in;
  }

  /** Widening twice is widening once, in the first way. */
  @Rewrite
  @Example(
      value =
          """
            %w = arith.extui %a : i8 to i16
            %r = arith.extsi %w : i16 to i32""",
      becomes = "%r = arith.extui %a : i8 to i32")
  default Operation ofWidened(@From("in") WideningOp inner, Builder builder) {
    return Rebuilt.plain(inner, out().type(), List.of(inner.in()), builder);
  }
}
