package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;

/** Accepts a float, an integer or a vector of either. */
@Constraint(
    value =
        "16/32/64-bit float or fixed-length vector of 16/32/64-bit float values of length 2/3/4/8/16 or 8/16/32/64-bit integer or fixed-length vector of 8/16/32/64-bit integer values of length 2/3/4/8/16",
    brief = "integer or float, scalar or vector",
    means =
        "An integer of 8, 16, 32 or 64 bits, an `f16`, `f32` or `f64`, or a vector of 2, 3, 4, 8 or 16 of those.")
@AnyOf({FloatOrVector.class, IntegerOrVector.class})
public @interface NumberOrVector {}
