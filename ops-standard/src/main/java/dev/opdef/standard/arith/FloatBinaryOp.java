package dev.opdef.standard.arith;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;

/** An op that makes one float of two. */
@Group("Floats")
@Where(is = FloatLike.class)
@Format("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public interface FloatBinaryOp extends BinaryOp, UniformOp, FastMathOp {}
