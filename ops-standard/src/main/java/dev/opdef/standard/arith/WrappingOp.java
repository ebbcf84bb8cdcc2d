package dev.opdef.standard.arith;

import dev.opdef.dsl.Format;

/** An op on two integers that keeps the low bits of its exact result. */
@Format("$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)")
public interface WrappingOp extends IntegerBinaryOp, OverflowingOp {}
