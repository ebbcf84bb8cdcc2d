package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.Constraint;

/** Accepts an integer or a float. */
@Constraint(
    value = "8/16/32/64-bit integer or 16/32/64-bit float or BFloat16",
    brief = "number",
    means =
        "An integer of 8, 16, 32 or 64 bits and any signedness, or a float of any format that SPIR-V has.")
@AnyOf({SpirvInteger.class, AnyFloat.class})
public @interface Numerical {}
