package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts a 64-bit integer of any signedness. */
@Constraint(value = "Int64", brief = "64-bit integer")
@IntegerOf(64)
public @interface Int64 {}
