package dev.opdef.spirv;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.UntypedPointerType;
import java.util.Optional;

/** What local and global variables have in common. */
final class Variables {
  private Variables() {}

  static StorageClass storageClass(Type type, Diagnostics out) {
    if (type instanceof PointerType pointer) {
      return pointer.storageClass();
    }
    if (type instanceof UntypedPointerType pointer) {
      return pointer.storageClass();
    }
    throw out.error("must be of a !spirv.ptr type, but is '" + type + "'");
  }

  /** Returns the type of the contents, which is known if the variable is initialized. */
  static Optional<Type> heldType(
      Type type, Optional<Type> dataType, boolean initialized, Diagnostics out) {
    if (type instanceof PointerType pointer) {
      out.require(dataType.isEmpty(), "has a typed pointer, and so takes no 'data_type'");
      out.require(pointer.pointeeType() != NoneType.NONE, "cannot hold a void");
      return Optional.of(pointer.pointeeType());
    }
    out.require(dataType.isPresent() || !initialized, "needs a 'data_type' for its initializer");
    return dataType;
  }
}
