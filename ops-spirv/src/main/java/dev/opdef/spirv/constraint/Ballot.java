package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;

/** Accepts a mask with a bit for each invocation of a subgroup. */
@Constraint(
    value = "vector of 8/16/32/64-bit signless/unsigned integer values of length 4",
    brief = "ballot",
    means =
        "A vector of four signless or unsigned integers, usually `vector<4xi32>`. It has a bit for each invocation, the first in the lowest bit of component 0.")
@FixedVectorOf(UnsignedInteger.class)
@ElementCount(4)
public @interface Ballot {}
