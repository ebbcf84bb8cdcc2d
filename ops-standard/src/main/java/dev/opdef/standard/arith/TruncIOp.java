package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.standard.internal.arith.Casts;
import dev.opdef.standard.internal.arith.FixedWidthLike;
import dev.opdef.standard.internal.arith.Promises;
import dev.opdef.standard.internal.arith.Rebuilt;
import java.util.List;
import java.util.Set;

/** Keeps the low bits of an integer. */
@Op(name = "trunci")
@Where(is = FixedWidthLike.class)
@Format("$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
@Describe(member = "out", as = "As many of its low bits as the type has.")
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

  /** A widened integer is converted directly, if at all. */
  @Rewrite
  @Example(
      value =
          """
            %w = arith.extui %a : i8 to i32
            %r = arith.trunci %w : i32 to i8""",
      becomes = "%a")
  @Example(
      value =
          """
            %w = arith.extsi %a : i8 to i32
            %r = arith.trunci %w : i32 to i16""",
      becomes = "%r = arith.extsi %a : i8 to i16")
  default Value<?> ofWidened(@From("in") WideningOp inner, Builder builder) {
    int growth = Casts.widthOf(out()) - Casts.widthOf(inner.in());
    return growth == 0
        ? inner.in()
        : Rebuilt.plain(growth > 0 ? inner : this, out().type(), List.of(inner.in()), builder)
            .result(0);
  }

  /** Narrowing twice is narrowing once. */
  @Rewrite
  @Example(
      value =
          """
            %n = arith.trunci %a : i32 to i16
            %r = arith.trunci %n : i16 to i8""",
      becomes = "%r = arith.trunci %a : i32 to i8")
  default TruncIOp ofNarrowed(@From("in") TruncIOp inner, ArithOps arith) {
    return arith.trunci(out().type(), inner.in());
  }
}
