package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.RuntimeArrayType;
import dev.opdef.spirv.type.SpirvType;
import java.util.EnumSet;
import java.util.Set;

/** The rules on the memory that cooperative vectors and matrices come from and go to. */
public final class Buffers {
  private static final Set<StorageClass> SHARED =
      EnumSet.of(
          StorageClass.WORKGROUP,
          StorageClass.CROSS_WORKGROUP,
          StorageClass.STORAGE_BUFFER,
          StorageClass.PHYSICAL_STORAGE_BUFFER);

  private Buffers() {}

  /** Checks that a typed pointer leads to a scalar or a vector. */
  public static void requireNumbers(PointerLikeType pointer, Diagnostics out) {
    out.require(
        !(pointer instanceof PointerType typed) || !(typed.pointeeType() instanceof SpirvType),
        "pointer must lead to a scalar or a vector, but is '%s'",
        pointer);
  }

  /** Checks that a pointer leads into memory that invocations share. */
  public static void requireShared(String role, PointerLikeType pointer, Diagnostics out) {
    out.require(
        SHARED.contains(pointer.storageClass()),
        "%s must lead into Workgroup, CrossWorkgroup, StorageBuffer or PhysicalStorageBuffer, but is '%s'",
        role,
        pointer);
  }

  /** Checks that too, and that a typed pointer leads to an array of scalars or vectors. */
  public static void requireSharedArray(String role, PointerLikeType pointer, Diagnostics out) {
    requireShared(role, pointer, out);
    if (pointer instanceof PointerType typed) {
      Type array = typed.pointeeType();
      out.require(
          (array instanceof ArrayType || array instanceof RuntimeArrayType)
              && !(((CompositeType) array).partType(0) instanceof SpirvType),
          "%s must lead to an array of scalars or vectors, but is '%s'",
          role,
          pointer);
    }
  }
}
