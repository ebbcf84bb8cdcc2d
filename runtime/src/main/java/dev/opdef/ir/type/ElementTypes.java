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

  /** Nothing is known of an unregistered type, so it may be one that opts in. */
  static boolean fitsVector(Type type) {
    return isScalar(type) || type instanceof VectorElementType || type instanceof OpaqueType;
  }

  static boolean fitsMemRef(Type type) {
    return isScalar(type)
        || type instanceof ComplexType
        || type instanceof VectorType
        || type instanceof MemRefType
        || type instanceof MemRefElementType
        || type instanceof OpaqueType;
  }
}
