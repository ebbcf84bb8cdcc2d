package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.IntegerOf;

/** Accepts a 32-bit integer of any signedness. */
@Constraint("Int32")
@IntegerOf(32)
public @interface Int32 {}
