package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;

/** Accepts a vector of any scalars. */
@Constraint(
    "vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16")
@FixedVectorOf(SpirvScalar.class)
public @interface SpirvVector {}
