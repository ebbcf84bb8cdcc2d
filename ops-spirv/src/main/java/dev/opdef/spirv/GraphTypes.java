package dev.opdef.spirv;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.RuntimeArrayType;

/** The types that pass into and out of a graph: tensors, and arrays of them. */
final class GraphTypes {
  private GraphTypes() {}

  static boolean isInterface(Type type) {
    return type instanceof ArmTensorType || isTensorArray(type);
  }

  private static boolean isTensorArray(Type type) {
    return (type instanceof ArrayType || type instanceof RuntimeArrayType)
        && ((CompositeType) type).partType(0) instanceof ArmTensorType;
  }

  /** Returns the type of an element that must exist. */
  static Type element(Type array, int index, Diagnostics out) {
    out.require(isTensorArray(array), "needs an array of tensors, but has '%s'", array);
    return CompositeType.partTypeOf(array, index)
        .orElseThrow(
            () -> out.error("names element " + index + ", which '" + array + "' does not have"));
  }
}
