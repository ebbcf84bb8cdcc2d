package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.TypeDecorations;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules about pointers that several instructions share. */
public final class Pointers {
  private Pointers() {}

  /** Returns what a pointer leads to, which an untyped one cannot tell. */
  public static Type pointeeOf(Type pointer, Diagnostics out) {
    if (pointer instanceof PointerType typed) {
      return typed.pointeeType();
    }
    throw out.error("cannot tell what '" + pointer + "' leads to");
  }

  /** Returns whether two pointers lead to one type, or at least one is untyped. */
  public static boolean agreeOnPointee(Type first, Type second) {
    return !(first instanceof PointerType one && second instanceof PointerType other)
        || one.pointeeType().equals(other.pointeeType());
  }

  /** Returns a pointer like the given one into another storage class. */
  public static Type movedTo(PointerLikeType pointer, StorageClass storageClass) {
    return pointer instanceof PointerType typed
        ? PointerType.of(typed.pointeeType(), storageClass)
        : SpirvTypes.untypedPtr(storageClass, TypeDecorations.NONE);
  }

  /** Checks that a pointer leads into one of some storage classes. */
  public static void requireIn(
      String role, PointerLikeType pointer, Diagnostics out, StorageClass... allowed) {
    if (!List.of(allowed).contains(pointer.storageClass())) {
      String names =
          Stream.of(allowed)
              .map(SpirvAttributes.storageClassKind()::spellingOf)
              .collect(Collectors.joining(" or "));
      throw out.error(
          role + " must point to the storage class " + names + ", but is '" + pointer + "'");
    }
  }

  /** Checks that a result is the expected pointer, but for decorations. */
  public static void requireLike(Type expected, Type actual, Diagnostics out) {
    out.require(
        expected instanceof PointerType one
            && actual instanceof PointerType other
            && one.storageClass() == other.storageClass()
            && agreeOnPointee(one, other),
        "invalid result type: expected '%s', but provided '%s'",
        expected,
        actual);
  }

  /** Checks both sides of a cast to or from a Generic pointer. */
  public static void requireGenericPair(
      PointerLikeType generic, PointerLikeType specific, Diagnostics out) {
    requireIn("the generic side", generic, out, StorageClass.GENERIC);
    requireIn(
        "the specific side",
        specific,
        out,
        StorageClass.WORKGROUP,
        StorageClass.CROSS_WORKGROUP,
        StorageClass.FUNCTION);
    out.require(
        agreeOnPointee(generic, specific),
        "'%s' and '%s' must lead to the same type",
        generic,
        specific);
  }

  /** Checks that the module around an op, if there is one, gives a pointer an address. */
  public static void requirePhysical(Operation op, PointerLikeType pointer, Diagnostics out) {
    AddressingModel model =
        op.enclosing(SpirvModuleOp.class)
            .map(SpirvModuleOp::addressingModel)
            .orElse(AddressingModel.PHYSICAL64);
    out.require(
        model != AddressingModel.LOGICAL
            && (model != AddressingModel.PHYSICAL_STORAGE_BUFFER64
                || pointer.storageClass() == StorageClass.PHYSICAL_STORAGE_BUFFER),
        "needs a physical pointer, which '%s' is not under the module's addressing model",
        pointer);
  }
}
