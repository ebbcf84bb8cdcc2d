package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.type.PointerType;
import java.util.List;

/** Follows the indices of access chains. */
public final class Chains {
  private Chains() {}

  /** Returns the address that indices lead to. */
  public static Pointer follow(Pointer base, PointerType type, List<Tensor> indices) {
    PartData.requireOwnParts(type.pointeeType(), indices.stream().mapToLong(Chains::indexOf));
    Pointer pointer = base;
    for (Tensor index : indices) {
      pointer = pointer.part(indexOf(index));
    }
    return pointer;
  }

  /** Returns an index, which is read as signed whatever its type says. */
  public static long indexOf(Tensor index) {
    return Scalars.signed(index.bitsAt(0), Scalars.width(index.elementType()));
  }
}
