package dev.opdef.tosa.internal;

import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.Optional;

/** Reads what constant ops give their users. The constant ops need not be valid. */
public final class Constants {
  private Constants() {}

  /** Returns the data of a constant, if it is at hand and has at least one element. */
  public static Optional<DenseElementsAttribute> dataOf(Value<?> value) {
    Attribute constant = Values.constantOf(value).orElse(null);
    if (constant instanceof DenseResourceAttribute resource) {
      constant = resource.toDense().orElse(null);
    }
    return constant instanceof DenseElementsAttribute dense && dense.size() > 0
        ? Optional.of(dense)
        : Optional.empty();
  }

  /** Returns the data of a constant, if it consists of integers. */
  public static Optional<DenseElementsAttribute> integersOf(Value<?> value) {
    return dataOf(value).filter(data -> data.type().elementType() instanceof IntegerType);
  }

  /** Returns the first element of an integer constant, or {@link Shape#DYNAMIC}. */
  public static long integerOf(Value<?> value) {
    return integersOf(value).map(data -> data.longAt(0)).orElse(Shape.DYNAMIC);
  }

  /** Returns the first element of an integer or float constant, unless that is zero. */
  public static Optional<Attribute> nonZero(Value<?> value) {
    return dataOf(value)
        .filter(data -> isPlainNumber(data.type().elementType()) && data.doubleAt(0) != 0)
        .map(data -> data.elementAt(0));
  }

  private static boolean isPlainNumber(Type type) {
    return type instanceof IntegerType || type instanceof FloatType;
  }
}
