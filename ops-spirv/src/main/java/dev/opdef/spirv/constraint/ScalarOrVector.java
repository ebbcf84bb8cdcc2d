package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;

/** Accepts any scalar or vector. */
@Constraint(
    value =
        "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16 or bool or fixed-length vector of bool values of length 2/3/4/8/16",
    brief = "scalar or vector",
    means =
        "An `i1`, an integer of 8, 16, 32 or 64 bits or a float of any format that SPIR-V has, or a vector of those. A vector has 2, 3, 4, 8 or 16 components.")
@ScalarOrVectorOf(SpirvScalar.class)
public @interface ScalarOrVector {}
