package dev.opdef.spirv.rule;

import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.type.CooperativeVectorType;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.NvCooperativeMatrixType;

/** Looks at a type as so many scalars of one kind. */
public final class Components {
  private Components() {}

  /** Returns the scalar type in a vector or a matrix, and any other type as it is. */
  public static Type typeOf(Type type) {
    return type instanceof MatrixType matrix
        ? matrix.elementType()
        : ShapedType.elementTypeOrSelf(type);
  }

  /** Returns whether a type is a builtin vector or a cooperative one. */
  public static boolean isVector(Type type) {
    return type instanceof VectorType || type instanceof CooperativeVectorType;
  }

  /** Returns the length of a vector, and 1 if that is specialized or for any other type. */
  public static long countOf(Type type) {
    if (type instanceof CooperativeVectorType vector) {
      return vector.partCount().orElse(1);
    }
    return type instanceof VectorType vector ? vector.shape().elementCount() : 1;
  }

  /** Returns the number of bits in one component, or 0 if the components are no numbers. */
  public static int widthOf(Type type) {
    Type component = typeOf(type);
    if (component instanceof IntegerType integer) {
      return integer.width();
    }
    return component instanceof FloatType real ? real.width() : 0;
  }

  /** Returns a vector as long as {@code model} if that is a vector, and otherwise a scalar. */
  public static Type like(Type model, Type component) {
    if (model instanceof CooperativeVectorType vector) {
      return vector.withElementType(component);
    }
    return model instanceof VectorType vector ? vector.withElementType(component) : component;
  }

  /** Returns whether two types are both scalars, or vectors or cooperative matrices of one size. */
  public static boolean haveSameShape(Type first, Type second) {
    if (first instanceof ShapedType one && second instanceof ShapedType other) {
      return one.shape().equals(other.shape())
          && (one instanceof NvCooperativeMatrixType) == (other instanceof NvCooperativeMatrixType);
    }
    return !(first instanceof ShapedType) && !(second instanceof ShapedType);
  }

  /** Returns whether two types are equal, or differ only in the signedness of their integers. */
  public static boolean matchUpToSign(Type first, Type second) {
    if (first.equals(second)) {
      return true;
    }
    return typeOf(first) instanceof IntegerType one
        && typeOf(second) instanceof IntegerType other
        && one.width() == other.width()
        && !one.equals(other)
        && haveSameShape(first, second);
  }
}
