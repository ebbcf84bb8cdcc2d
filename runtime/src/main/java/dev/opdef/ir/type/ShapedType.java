package dev.opdef.ir.type;

import dev.opdef.ir.internal.number.Packing;

/** A type that arranges elements of one type in a shape. A dialect's types may implement it. */
public interface ShapedType extends Type {
  /** Returns the sizes of the dimensions. */
  Shape shape();

  /** Returns the type of each element. */
  Type elementType();

  /** Returns whether the number of dimensions is known. */
  default boolean hasRank() {
    return shape().hasRank();
  }

  /** Returns the number of dimensions of a ranked type. */
  default int rank() {
    return shape().rank();
  }

  /** Returns the size of a dimension, or {@link Shape#DYNAMIC}. */
  default long dim(int index) {
    return shape().dim(index);
  }

  /** Returns the element type of a shaped type, and any other type as it is. */
  static Type elementTypeOrSelf(Type type) {
    // Testing for a final class is much cheaper than testing for an interface.
    if (type instanceof TensorType tensor) {
      return tensor.elementType();
    }
    return !Packing.isNumber(type) && type instanceof ShapedType shaped
        ? shaped.elementType()
        : type;
  }
}
