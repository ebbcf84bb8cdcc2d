package dev.opdef.ir.type;

/** Which types the builtin containers take as elements. */
final class ElementTypes {
  private ElementTypes() {}

  static boolean isScalar(Type type) {
    return type instanceof FloatType || type instanceof IntegerType || type instanceof IndexType;
  }

  static boolean fitsTensor(Type type) {
    return isScalar(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof OpaqueType
        || type instanceof DialectType;
  }

  static boolean fitsMemRef(Type type) {
    return isScalar(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof MemRefType;
  }
}
