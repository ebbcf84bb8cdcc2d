package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.PointerConditions;

/** Declares a variable, which may hold a pointer. */
@Trait(value = "a pointer that it holds is a variable pointer", optional = true, hidden = true)
@RequiresIf(
    when = PointerConditions.HoldsBufferPointer.class,
    capabilities = {Capability.VARIABLE_POINTERS_STORAGE_BUFFER, Capability.VARIABLE_POINTERS})
@RequiresIf(
    when = PointerConditions.HoldsWorkgroupPointer.class,
    capabilities = Capability.VARIABLE_POINTERS)
public @interface HoldsVariablePointer {}
