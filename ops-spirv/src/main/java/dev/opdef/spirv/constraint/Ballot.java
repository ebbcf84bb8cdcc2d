package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;

/** Accepts a mask with a bit for each invocation of a subgroup. */
@Constraint("vector of 8/16/32/64-bit signless/unsigned integer values of length 4")
@FixedVectorOf(UnsignedInteger.class)
@ElementCount(4)
public @interface Ballot {}
