package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F32;

/** Accepts three 32-bit floats. */
@Constraint(value = "vector of Float32 values of length 3", brief = "`vector<3xf32>`")
@FixedVectorOf(F32.class)
@ElementCount(3)
public @interface Float3 {}
