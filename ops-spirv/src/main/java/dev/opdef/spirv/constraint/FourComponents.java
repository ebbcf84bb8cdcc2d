package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;

/** Accepts the four channels of a texel. */
@Constraint(
    value =
        "vector of 8/16/32/64-bit integer values of length 4 or vector of 16/32/64-bit float values of length 4",
    brief = "vector of four integers or floats")
@NumberOrVector
@FixedVectorOf(Numerical.class)
@ElementCount(4)
public @interface FourComponents {}
