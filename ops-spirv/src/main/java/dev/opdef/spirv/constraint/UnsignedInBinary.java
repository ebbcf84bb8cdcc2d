package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.rule.NumberConditions;

/** Gives unsigned integers, for which signless ones stand too. */
@Trait(value = "its result is written without a sign", optional = true, hidden = true)
@BinaryRule(value = "the result must not be signed", brokenIf = NumberConditions.SignedResult.class)
public @interface UnsignedInBinary {}
