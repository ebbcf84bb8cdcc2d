package dev.opdef.standard.arith;

import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;

/** An op that makes one float of another. */
@Group("Floats")
@Where(is = FloatLike.class)
@Format("$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")
public interface FloatUnaryOp extends UnaryOp, UniformOp, FastMathOp {}
