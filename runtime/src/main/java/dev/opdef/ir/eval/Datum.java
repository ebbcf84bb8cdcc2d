package dev.opdef.ir.eval;

import dev.opdef.ir.Context;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.internal.data.Descriptions;
import dev.opdef.ir.internal.data.LiteralReader;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;

/**
 * What a value holds while IR runs. A dialect may add kinds of its own, such as a pointer. The text
 * of {@code toString} is shown in errors.
 */
public interface Datum {
  /**
   * Returns the datum that a constant stands for as a value of some type.
   *
   * @throws IllegalArgumentException if it is no value of that type, or its data is missing
   */
  static Datum of(Attribute constant, Type type) {
    return fitting(
        type instanceof DatumType own ? own.datumOf(constant) : Tensor.of(constant), type);
  }

  /**
   * Returns numbers as a value of some type: the tensor itself, unless the type has data of its
   * own.
   *
   * @throws IllegalArgumentException if they are no value of that type
   */
  static Datum of(Tensor numbers, Type type) {
    if (numbers.fits(type) || !(type instanceof DatumType) || !numbers.isDefined()) {
      return fitting(numbers, type);
    }
    return of(TensorAttributes.write(numbers, type), type);
  }

  private static Datum fitting(Datum datum, Type type) {
    if (!datum.fits(type)) {
      throw new IllegalArgumentException(
          "expected a value of '" + type + "', but got " + Descriptions.kind(datum));
    }
    return datum;
  }

  /**
   * Reads a value of some type. The text is a constant, or numbers with no type, as an {@link
   * dev.opdef.dsl.Example} has them: {@code -3}, {@code nan}, {@code [[1, 2], [3, 4]]}.
   *
   * @throws IllegalArgumentException if it is no value of that type
   */
  static Datum parse(String text, Type type, Context context) {
    return LiteralReader.read(text, type, context);
  }

  /** Returns whether a value of {@code type} can hold this. */
  boolean fits(Type type);

  /**
   * Returns the constant that spells this as a value of {@code type}, if there is one. Sizes that
   * the type leaves open are filled in.
   */
  default Optional<Attribute> toAttribute(Type type) {
    return Optional.empty();
  }

  /** Returns the parts of a composite, by which it is compared. Other data have none. */
  default List<? extends Datum> parts() {
    return List.of();
  }

  /** Returns what a pointer or a buffer leads to now, if that can be read. */
  default Optional<Datum> referent() {
    return Optional.empty();
  }

  /** Throws {@link Undefined} unless all of this can be read. */
  default void requireDefined() {
    parts().forEach(Datum::requireDefined);
  }
}
