package dev.opdef.ir.type;

import dev.opdef.ir.internal.number.Packing;

/** Which types the builtin containers take as elements. */
final class ElementTypes {
  private ElementTypes() {}

  static boolean fitsTensor(Type type) {
    return Packing.isNumber(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof OpaqueType
        || type instanceof DialectType;
  }

  /** Nothing is known of an unregistered type, so it may be one that opts in. */
  static boolean fitsVector(Type type) {
    return Packing.isNumber(type)
        || type instanceof VectorElementType
        || type instanceof OpaqueType;
  }

  static boolean fitsMemRef(Type type) {
    return Packing.isNumber(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof MemRefType
        || type instanceof MemRefElementType
        || type instanceof OpaqueType;
  }
}
