package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts an integer of a width that SPIR-V has, and of any signedness. */
@Constraint(
    value = "8/16/32/64-bit integer",
    brief = "integer",
    means =
        "An integer of 8, 16, 32 or 64 bits, of any signedness: `i32`, `si32` or `ui32`, say. A vector has 2, 3, 4, 8 or 16 components.")
@IntegerOf({8, 16, 32, 64})
public @interface SpirvInteger {}
