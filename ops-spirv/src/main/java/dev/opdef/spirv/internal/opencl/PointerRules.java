package dev.opdef.spirv.internal.opencl;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import java.util.Optional;
import java.util.Set;

/** Rules on where a kernel's pointers lead. An untyped one leads to anything. */
public final class PointerRules {
  private static final Set<StorageClass> WRITABLE =
      Set.of(
          StorageClass.FUNCTION,
          StorageClass.WORKGROUP,
          StorageClass.CROSS_WORKGROUP,
          StorageClass.GENERIC);

  private PointerRules() {}

  /** Checks that a kernel can store through a pointer. */
  public static void requireWritable(PointerLikeType pointer, Diagnostics out) {
    out.require(
        WRITABLE.contains(pointer.storageClass()),
        "pointer must lead to Function, Workgroup, CrossWorkgroup or Generic storage, but is '%s'",
        pointer);
  }

  /** Checks that a kernel can load through a pointer. */
  public static void requireReadable(PointerLikeType pointer, Diagnostics out) {
    out.require(
        isReadable(pointer),
        "pointer must lead to Function, Workgroup, CrossWorkgroup, Generic or UniformConstant storage, but is '%s'",
        pointer);
  }

  private static boolean isReadable(PointerLikeType pointer) {
    return pointer.storageClass() == StorageClass.UNIFORM_CONSTANT
        || WRITABLE.contains(pointer.storageClass());
  }

  /** Checks that a pointer leads to a type, or to integers that differ from it only in sign. */
  public static void requirePointee(PointerLikeType pointer, Type pointee, Diagnostics out) {
    out.require(
        !(pointer instanceof PointerType typed)
            || Components.matchUpToSign(typed.pointeeType(), pointee),
        "pointer must lead to '%s', but is '%s'",
        pointee,
        pointer);
  }

  /** Checks that a pointer is typed, and leads to just that type. */
  public static void requireTypedPointee(PointerLikeType pointer, Type pointee, Diagnostics out) {
    out.require(
        pointer instanceof PointerType typed && typed.pointeeType().equals(pointee),
        "pointer must lead to '%s', but is '%s'",
        pointee,
        pointer);
  }

  /** Checks that an integer is OpenCL's {@code size_t}, if the op is in a module. */
  public static void requireSize(Operation op, Type integer, Diagnostics out) {
    Optional<AddressingModel> model =
        op.enclosing(SpirvModuleOp.class).map(SpirvModuleOp::addressingModel);
    if (model.isPresent()) {
      int width =
          switch (model.get()) {
            case PHYSICAL32 -> Integer.SIZE;
            case PHYSICAL64 -> Long.SIZE;
            default -> throw out.error("needs the addressing model Physical32 or Physical64");
          };
      out.require(
          Components.widthOf(integer) == width,
          "must count in %s bits, as the module's addresses do, but got '%s'",
          width,
          integer);
    }
  }

  /** Returns whether a pointer leads to a byte, or to an array of them, that a kernel can read. */
  public static boolean canBeString(PointerLikeType pointer) {
    Type pointee = pointer instanceof PointerType typed ? typed.pointeeType() : IntegerType.I8;
    Type unit = pointee instanceof ArrayType array ? array.elementType() : pointee;
    return isReadable(pointer) && Components.matchUpToSign(unit, IntegerType.I8);
  }

  /** Returns the type of the 32-bit integers that a pointer leads to. */
  public static Type integerAt(PointerLikeType pointer) {
    return pointer instanceof PointerType typed
        ? Components.typeOf(typed.pointeeType())
        : IntegerType.I32;
  }
}
