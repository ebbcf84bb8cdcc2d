package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Where;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** A cast from an integer to a float, which rounds if it must. */
@Where(members = "in", is = FixedWidthLike.class)
@Where(members = "out", is = FloatLike.class)
@Describe(member = "out", as = "The same number, rounded if the float has too few digits.")
public interface IntegerToFloatOp extends CastOp {}
