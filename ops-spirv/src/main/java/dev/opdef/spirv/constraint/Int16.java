package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts a 16-bit integer of any signedness. */
@Constraint(value = "Int16", brief = "16-bit integer")
@IntegerOf(16)
public @interface Int16 {}
