package dev.opdef.spirv.type;

import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.Optional;
import java.util.OptionalLong;

/** A type whose values are made of parts. The static methods take builtin vectors too. */
public interface CompositeType extends SpirvType {
  /** Returns the number of parts; empty if it is not known before the program runs. */
  OptionalLong partCount();

  /** Returns the type of the part at an index, which must be in range. */
  Type partType(int index);

  /** Returns whether a type is a vector or a composite of this dialect. */
  static boolean isComposite(Type type) {
    return type instanceof VectorType || type instanceof CompositeType;
  }

  /** Returns the number of parts of any type; empty if it has none, or the number is not known. */
  static OptionalLong partCountOf(Type type) {
    if (type instanceof VectorType vector) {
      return OptionalLong.of(vector.shape().elementCount());
    }
    return type instanceof CompositeType composite ? composite.partCount() : OptionalLong.empty();
  }

  /** Returns the type of a part of any type; empty if it is known to have no such part. */
  static Optional<Type> partTypeOf(Type type, int index) {
    if (!isComposite(type) || index < 0 || index >= partCountOf(type).orElse(Long.MAX_VALUE)) {
      return Optional.empty();
    }
    return Optional.of(
        type instanceof VectorType vector
            ? vector.elementType()
            : ((CompositeType) type).partType(index));
  }
}
