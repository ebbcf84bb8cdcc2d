package dev.opdef.ir.eval;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.Optional;

/** A type that knows the data of its values, where those are no plain numbers of its shape. */
public interface DatumType extends Type {
  /**
   * Returns the datum that a constant stands for.
   *
   * @throws IllegalArgumentException if it is no value of this type
   */
  Datum datumOf(Attribute constant);

  /** Returns whether a value of this type can hold a tensor. */
  default boolean holds(Tensor tensor) {
    return false;
  }

  /**
   * Returns the builtin type whose constants spell this one's, so that numbers with no type can be
   * read. A tuple stands for an array attribute with those parts. A shaped type has a tensor.
   */
  default Optional<Type> literalType() {
    return this instanceof ShapedType shaped
        ? Optional.of(TensorType.of(shaped.shape(), shaped.elementType()))
        : Optional.empty();
  }
}
