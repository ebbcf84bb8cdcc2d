package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.NumberConditions;

/** Takes the least or greatest of floats in one step. */
@Trait(
    value = "the width of its floats decides what the module must declare",
    optional = true,
    hidden = true)
@RequiresIf(
    when = NumberConditions.Float16.class,
    capabilities = Capability.ATOMIC_FLOAT16_MIN_MAX_EXT)
@RequiresIf(
    when = NumberConditions.Float32.class,
    capabilities = Capability.ATOMIC_FLOAT32_MIN_MAX_EXT)
@RequiresIf(
    when = NumberConditions.Float64.class,
    capabilities = Capability.ATOMIC_FLOAT64_MIN_MAX_EXT)
public @interface AtomicFloatMinMax {}
