package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F32;

/** Accepts two 32-bit floats. */
@Constraint(value = "vector of Float32 values of length 2", brief = "`vector<2xf32>`")
@FixedVectorOf(F32.class)
@ElementCount(2)
public @interface Float2 {}
