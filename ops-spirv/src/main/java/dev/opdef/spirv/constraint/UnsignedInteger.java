package dev.opdef.spirv.constraint;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.rule.IsUnsigned;

/** Accepts an integer that the binary declares as unsigned. */
@Constraint("8/16/32/64-bit signless/unsigned integer")
@SpirvInteger
@ImplementedBy(IsUnsigned.class)
public @interface UnsignedInteger {}
