package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;

/** Accepts a vector of any scalars. */
@Constraint(
    value =
        "vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16",
    brief = "vector",
    means =
        "2, 3, 4, 8 or 16 booleans, integers of 8, 16, 32 or 64 bits, or floats of any format that SPIR-V has: `vector<4xf32>`, say.")
@FixedVectorOf(SpirvScalar.class)
public @interface SpirvVector {}
