package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.IsUnsigned;

/** Accepts an integer that the binary declares as unsigned. */
@Constraint(
    value = "8/16/32/64-bit signless/unsigned integer",
    brief = "unsigned integer",
    means =
        "An integer of 8, 16, 32 or 64 bits that is signless or unsigned: `i32` or `ui32`, say, but not `si32`.")
@SpirvInteger
@ImplementedBy(IsUnsigned.class)
public @interface UnsignedInteger {}
