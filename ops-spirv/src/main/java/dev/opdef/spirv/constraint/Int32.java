package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts a 32-bit integer of any signedness. */
@Constraint(value = "Int32", brief = "32-bit integer")
@IntegerOf(32)
public @interface Int32 {}
