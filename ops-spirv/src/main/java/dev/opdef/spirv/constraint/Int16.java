package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts a 16-bit integer of any signedness. */
@Constraint("Int16")
@IntegerOf(16)
public @interface Int16 {}
