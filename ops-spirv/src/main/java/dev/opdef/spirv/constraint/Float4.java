package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F32;

/** Accepts four 32-bit floats. */
@Constraint(value = "vector of Float32 values of length 4", brief = "`vector<4xf32>`")
@FixedVectorOf(F32.class)
@ElementCount(4)
public @interface Float4 {}
