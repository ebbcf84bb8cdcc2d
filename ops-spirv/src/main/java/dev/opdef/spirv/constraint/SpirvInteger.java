package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts an integer of a width that SPIR-V has, and of any signedness. */
@IntegerOf({8, 16, 32, 64})
public @interface SpirvInteger {}
