package dev.opdef.ir.spi;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.internal.upgrade.RetiredAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * How the component of a retired form is read from an attribute. It is lenient, since the storage
 * is among what changes between versions.
 *
 * @param expected what it takes, for a message
 * @param reader gives nothing for an attribute of another kind
 * @hidden
 */
public record Reading<J>(String expected, Function<Attribute, Optional<J>> reader) {
  /** Reads {@code true} or {@code false}. */
  public static final Reading<Boolean> BOOLEAN = new Reading<>("a boolean", Reading::flag);

  /** Reads an integer of any type. */
  public static final Reading<Long> LONG = new Reading<>("an integer", Reading::integer);

  /** Reads a float of any type. */
  public static final Reading<Double> DOUBLE =
      new Reading<>(
          "a float", given -> as(FloatAttribute.class, given).map(FloatAttribute::doubleValue));

  /** Reads a string. */
  public static final Reading<String> STRING =
      new Reading<>(
          "a string", given -> as(StringAttribute.class, given).map(StringAttribute::value));

  /** Reads a dense or a plain array of integers of any type. */
  public static final Reading<List<Long>> LONGS =
      new Reading<>("an array of integers", Reading::integers);

  /** Reads an attribute as it is. */
  public static <A extends Attribute> Reading<A> attribute(Class<A> kind) {
    return new Reading<>("an attribute of class " + kind.getSimpleName(), given -> as(kind, given));
  }

  /** Reads the type that an attribute holds. */
  public static <T extends Type> Reading<T> type(Class<T> kind) {
    return new Reading<>(
        "a type of class " + kind.getSimpleName(),
        given -> as(TypeAttribute.class, given).flatMap(held -> as(kind, held.value())));
  }

  /** Reads a retired attribute, or a dictionary of its fields. {@code reader} must ask for all. */
  public static <R> Reading<R> struct(String name, Function<RetiredFields, R> reader) {
    return new Reading<>(
        "a " + name + " with just its fields",
        given ->
            as(RetiredAttribute.class, given)
                .filter(retired -> retired.name().equals(name))
                .map(RetiredAttribute::fields)
                .or(() -> as(DictionaryAttribute.class, given))
                .flatMap(fields -> RetiredFields.readAll(fields, reader)));
  }

  private static <T> Optional<T> as(Class<T> kind, Object given) {
    return Optional.of(given).filter(kind::isInstance).map(kind::cast);
  }

  private static Optional<Boolean> flag(Attribute given) {
    return as(IntegerAttribute.class, given)
        .filter(number -> number.type().equals(IntegerType.I1))
        .map(IntegerAttribute::booleanValue);
  }

  private static Optional<Long> integer(Attribute given) {
    return as(IntegerAttribute.class, given)
        .filter(IntegerAttribute::fitsLong)
        .map(IntegerAttribute::longValue);
  }

  private static Optional<List<Long>> integers(Attribute given) {
    if (given instanceof DenseArrayAttribute dense && dense.elementType() instanceof IntegerType) {
      return Optional.of(Arrays.stream(dense.toLongArray()).boxed().toList());
    }
    if (given instanceof ArrayAttribute array) {
      List<Long> numbers =
          array.elements().stream().flatMap(each -> integer(each).stream()).toList();
      return numbers.size() == array.elements().size() ? Optional.of(numbers) : Optional.empty();
    }
    return Optional.empty();
  }
}
