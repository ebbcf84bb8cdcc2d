package dev.opdef.ir.eval;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;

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
}
