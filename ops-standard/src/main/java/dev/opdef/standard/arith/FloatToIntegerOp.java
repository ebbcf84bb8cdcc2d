package dev.opdef.standard.arith;

import dev.opdef.dsl.Where;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** A cast from a float to an integer, which drops the fraction. */
@Where(members = "in", is = FloatLike.class)
@Where(members = "out", is = FixedWidthLike.class)
public interface FloatToIntegerOp extends CastOp {}
