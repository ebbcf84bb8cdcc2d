package dev.opdef.spirv.rule;

import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.CooperativeVectorType;
import dev.opdef.spirv.type.PointerType;
import java.util.List;
import java.util.function.Predicate;

/**
 * The predicates of constraints that look inside a type.
 *
 * @hidden
 */
public final class Shapes {
  private Shapes() {}

  /**
   * Accepts a vector of a length that SPIR-V has.
   *
   * @hidden
   */
  public record Vector(ValueConstraint value) implements Predicate<Type> {
    @Override
    public boolean test(Type type) {
      return isVectorOf(value, type);
    }
  }

  /**
   * Accepts a scalar or a vector.
   *
   * @hidden
   */
  public record ScalarOrVector(ValueConstraint value) implements Predicate<Type> {
    @Override
    public boolean test(Type type) {
      return isScalarOrVectorOf(value, type);
    }
  }

  /**
   * Accepts a scalar, a vector or a cooperative matrix.
   *
   * @hidden
   */
  public record ScalarOrVectorOrMatrix(ValueConstraint value) implements Predicate<Type> {
    @Override
    public boolean test(Type type) {
      return (!isBuiltin(type) && type instanceof AnyCooperativeMatrixType matrix)
          ? value.test(matrix.elementType())
          : isScalarOrVectorOf(value, type);
    }
  }

  /**
   * Accepts a pointer to one of some types.
   *
   * @hidden
   */
  public record Pointer(List<ValueConstraint> value) implements Predicate<Type> {
    @Override
    public boolean test(Type type) {
      return type instanceof PointerType pointer
          && value.stream().anyMatch(pointee -> pointee.test(pointer.pointeeType()));
    }
  }

  private static boolean isScalarOrVectorOf(ValueConstraint component, Type type) {
    if (!isBuiltin(type) && type instanceof CooperativeVectorType vector) {
      return component.test(vector.elementType());
    }
    return type instanceof VectorType ? isVectorOf(component, type) : component.test(type);
  }

  /** Most types are, and testing for these classes spares the far slower test for an interface. */
  private static boolean isBuiltin(Type type) {
    return type instanceof VectorType || type instanceof FloatType || type instanceof IntegerType;
  }

  private static boolean isVectorOf(ValueConstraint component, Type type) {
    if (!(type instanceof VectorType vector) || vector.rank() != 1 || vector.isScalable()) {
      return false;
    }
    long length = vector.dim(0);
    return ((length >= 2 && length <= 4) || length == 8 || length == 16)
        && component.test(vector.elementType());
  }
}
