package dev.opdef.standard.arith;

import dev.opdef.dsl.Where;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** A cast from an integer to a float, which rounds if it must. */
@Where(members = "in", is = FixedWidthLike.class)
@Where(members = "out", is = FloatLike.class)
public interface IntegerToFloatOp extends CastOp {}
