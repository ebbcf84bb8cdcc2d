package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.OperandConditions;

/** Has a scope to which its accesses are made available or visible. */
@Trait(
    value = "its memory scope decides what the module must declare",
    optional = true,
    hidden = true)
@RequiresIf(
    when = OperandConditions.DeviceMemoryScope.class,
    capabilities = Capability.VULKAN_MEMORY_MODEL_DEVICE_SCOPE)
public @interface HasMemoryScope {}
