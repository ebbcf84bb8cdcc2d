package dev.opdef.standard.arith;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.standard.internal.arith.FixedWidthLike;

/** A cast from a float to an integer, which drops the fraction. */
@Where(members = "in", is = FloatLike.class)
@Where(members = "out", is = FixedWidthLike.class)
@Describe(member = "out", as = "Its whole part.")
@UndefinedIf("`in` is a NaN or the type of `out` cannot hold its whole part, which gives poison")
public interface FloatToIntegerOp extends CastOp {}
