package dev.opdef.standard.math;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Where;
import dev.opdef.standard.arith.FastMathOp;
import dev.opdef.standard.arith.FloatLike;
import dev.opdef.standard.arith.UniformOp;

/** An op that makes one float of three. */
@Group("Floats")
@Where(is = FloatLike.class)
public interface FloatTernaryOp extends UniformOp, FastMathOp {}
