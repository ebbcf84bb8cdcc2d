package dev.opdef.spirv.type;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.spirv.enums.StorageClass;

/** A pointer, whether or not it says what it leads to. */
@Constraint("any SPIR-V pointer type")
public interface PointerLikeType extends SpirvType {
  /** Returns the kind of memory that the pointer leads to. */
  StorageClass storageClass();
}
