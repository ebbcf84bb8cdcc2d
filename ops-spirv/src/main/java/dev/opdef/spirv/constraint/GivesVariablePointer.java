package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.PointerConditions;

/** Gives a pointer whose target is known only when the program runs. */
@Trait(value = "a pointer that it gives is a variable pointer", optional = true, hidden = true)
@RequiresIf(
    when = PointerConditions.GivesBufferPointer.class,
    capabilities = {Capability.VARIABLE_POINTERS_STORAGE_BUFFER, Capability.VARIABLE_POINTERS})
@RequiresIf(
    when = PointerConditions.GivesWorkgroupPointer.class,
    capabilities = Capability.VARIABLE_POINTERS)
public @interface GivesVariablePointer {}
