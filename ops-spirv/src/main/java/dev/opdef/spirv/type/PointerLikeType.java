package dev.opdef.spirv.type;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.enums.StorageClass;

/** A pointer, whether or not it says what it leads to. */
@Constraint(
    value = "any SPIR-V pointer type",
    brief = "pointer",
    means = "A `!spirv.ptr` or a `!spirv.untyped_ptr`.")
public interface PointerLikeType extends SpirvType {
  /** Returns the kind of memory that the pointer leads to. */
  StorageClass storageClass();
}
