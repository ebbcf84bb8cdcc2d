package dev.opdef.tosa.internal;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.Optional;

/** Reads what constant ops give their users. The constant ops need not be valid. */
public enum Constants {
  /** The ops of any dialect that are declared {@link ConstantLike}, which the verifier reads. */
  DECLARED,

  /**
   * Those, and the constant that importers of models write, also when its dialect is not loaded.
   * Validation reads these.
   */
  KNOWN;

  /** An unregistered op has no traits, and a guess from its form could give too small a target. */
  private static final String IMPORTED = "arith.constant";

  /** Returns whether a value is a constant, though its data may not be at hand. */
  public boolean includes(Value<?> value) {
    return value.definingOp().filter(op -> op.has(ConstantLike.class)).isPresent()
        || attributeOf(value).isPresent();
  }

  /** Returns the data of a constant, if it consists of integers. */
  public Optional<DenseElementsAttribute> integersOf(Value<?> value) {
    return dataOf(value).filter(data -> data.type().elementType() instanceof IntegerType);
  }

  /** Returns the first element of an integer constant, or {@link Shape#DYNAMIC}. */
  public long integerOf(Value<?> value) {
    return integersOf(value).map(data -> data.longAt(0)).orElse(Shape.DYNAMIC);
  }

  /** Returns the first element of an integer or float constant, unless that is zero. */
  public Optional<Attribute> nonZero(Value<?> value) {
    return dataOf(value)
        .filter(data -> isPlainNumber(data.type().elementType()) && data.doubleAt(0) != 0)
        .map(data -> data.elementAt(0));
  }

  /** Returns the data of a constant, if it is at hand and has at least one element. */
  private Optional<DenseElementsAttribute> dataOf(Value<?> value) {
    Attribute constant = attributeOf(value).orElse(null);
    if (constant instanceof DenseResourceAttribute resource) {
      constant = resource.toDense().orElse(null);
    }
    return constant instanceof DenseElementsAttribute dense && dense.size() > 0
        ? Optional.of(dense)
        : Optional.empty();
  }

  private Optional<Attribute> attributeOf(Value<?> value) {
    Operation source = value.definingOp().orElse(null);
    if (this == KNOWN && source != null && isImported(source)) {
      return source
          .attribute("value")
          .filter(
              held -> held instanceof TypedAttribute typed && typed.type().equals(value.type()));
    }
    return Values.constantOf(value);
  }

  private static boolean isImported(Operation op) {
    return !op.definition().isRegistered()
        && op.operationName().equals(IMPORTED)
        && op.operandCount() == 0;
  }

  private static boolean isPlainNumber(Type type) {
    return type instanceof IntegerType || type instanceof FloatType;
  }
}
