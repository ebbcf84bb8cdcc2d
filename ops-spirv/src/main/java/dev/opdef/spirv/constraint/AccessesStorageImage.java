package dev.opdef.spirv.constraint;

import dev.opdef.dsl.trait.Trait;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.ImageConditions;

/** Reads or writes an image without a sampler. */
@Trait(
    value = "the kind of image decides what the module must declare",
    optional = true,
    hidden = true)
@RequiresIf(when = ImageConditions.Storage1D.class, capabilities = Capability.IMAGE_1D)
@RequiresIf(when = ImageConditions.StorageRect.class, capabilities = Capability.IMAGE_RECT)
@RequiresIf(when = ImageConditions.StorageBuffer.class, capabilities = Capability.IMAGE_BUFFER)
@RequiresIf(
    when = ImageConditions.StorageCubeArray.class,
    capabilities = Capability.IMAGE_CUBE_ARRAY)
@RequiresIf(
    when = ImageConditions.StorageMultisampleArray.class,
    capabilities = Capability.IMAGE_MS_ARRAY)
@RequiresIf(
    when = ImageConditions.WithLevel.class,
    capabilities = Capability.IMAGE_READ_WRITE_LOD_AMD)
public @interface AccessesStorageImage {}
