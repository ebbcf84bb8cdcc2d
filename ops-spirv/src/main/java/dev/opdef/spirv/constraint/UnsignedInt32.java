package dev.opdef.spirv.constraint;

import dev.opdef.dsl.constraint.Constraint;

/** Accepts a 32-bit integer that the binary declares as unsigned. */
@Constraint(value = "32-bit signless/unsigned integer", brief = "`i32` or `ui32`")
@Int32
@UnsignedInteger
public @interface UnsignedInt32 {}
