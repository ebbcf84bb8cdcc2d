package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.rule.PointerConditions;

/** Takes no logical pointer. */
@Trait(
    value = "it is written only for pointers that have an address",
    optional = true,
    hidden = true)
@BinaryRule(
    value =
        "the pointers must have addresses, as under the addressing model Physical32 or Physical64",
    brokenIf = PointerConditions.TakesLogicalPointer.class)
public @interface TakesAddresses {}
