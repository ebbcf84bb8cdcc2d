package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;

/** Accepts two 32-bit integers. */
@Constraint(value = "vector of Int32 values of length 2", brief = "vector of two 32-bit integers")
@FixedVectorOf(Int32.class)
@ElementCount(2)
public @interface Int32Pair {}
