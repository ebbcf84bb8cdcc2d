package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.PointerConditions;

/** Treats the pointers among its operands as values. */
@Trait(value = "a pointer that it takes is a variable pointer", optional = true, hidden = true)
@RequiresIf(
    when = PointerConditions.TakesBufferPointer.class,
    capabilities = {Capability.VARIABLE_POINTERS_STORAGE_BUFFER, Capability.VARIABLE_POINTERS})
@RequiresIf(
    when = PointerConditions.TakesWorkgroupPointer.class,
    capabilities = Capability.VARIABLE_POINTERS)
public @interface TakesVariablePointer {}
