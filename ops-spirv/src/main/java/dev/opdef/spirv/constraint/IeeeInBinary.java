package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.rule.NumberConditions;

/** Has no meaning for bf16 and the floats of 8 bits or fewer. */
@Trait(value = "it is written only for IEEE 754's floats", optional = true, hidden = true)
@BinaryRule(
    value = "the floats must be f16, f32 or f64",
    brokenIf = NumberConditions.OfEncodedFloat.class)
public @interface IeeeInBinary {}
