package dev.opdef.standard.arith;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** Keeps the low bits of an integer. */
@Op(name = "trunci")
@Where(is = FixedWidthLike.class)
@Format("$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
@Example("%r = arith.trunci %a overflow<nsw> : i32 to i8")
public interface TruncIOp extends NarrowingOp, OverflowingOp {}
