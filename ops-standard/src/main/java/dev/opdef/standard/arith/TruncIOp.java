package dev.opdef.standard.arith;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.FixedWidthLike;
import dev.opdef.standard.internal.arith.Promises;
import java.util.Set;

/** Keeps the low bits of an integer. */
@Op(name = "trunci")
@Where(is = FixedWidthLike.class)
@Format("$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
@Example(value = "%r = arith.trunci %a : i32 to i8", given = "300", gives = "44")
@Example(
    value = "%r = arith.trunci %a overflow<nsw> : i32 to i8",
    given = "300",
    gives = "undefined")
public interface TruncIOp extends NarrowingOp, OverflowingOp {
  @Evaluate
  static long narrow(long in, @Of("out") int width, @Of("overflowFlags") Set<Overflow> flags) {
    Promises.noWrap(flags, !Scalars.fitsSigned(in, width), in >>> width != 0);
    return in;
  }
}
