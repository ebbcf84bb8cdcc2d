package dev.opdef.ir.rule;

import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.function.UnaryOperator;

/** Gives a tensor or vector of {@code i1} for a tensor or vector, and otherwise {@code i1}. */
public record BoolOfSameShape() implements UnaryOperator<Type> {
  /**
   * A dialect's type that is compared element by element, as a vector is.
   *
   * @hidden
   */
  public interface Container {
    /** Returns the type of the same shape that holds other elements. */
    Type withElementType(Type elementType);
  }

  @Override
  public Type apply(Type type) {
    if (type instanceof Container container) {
      return container.withElementType(IntegerType.I1);
    }
    if (type instanceof TensorType tensor) {
      return tensor.withElementType(IntegerType.I1);
    }
    return type instanceof VectorType vector
        ? vector.withElementType(IntegerType.I1)
        : IntegerType.I1;
  }
}
