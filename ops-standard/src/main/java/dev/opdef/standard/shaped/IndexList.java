package dev.opdef.standard.shaped;

import dev.opdef.ir.Value;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.Shape;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A list such as {@code [4, %n]}, in which each entry is a number or a value.
 *
 * @param integers the entries, with {@link Shape#DYNAMIC} in the place of each value
 * @param values the values, in order
 */
public record IndexList(List<Long> integers, List<Value<IndexType>> values) {
  /** Checks that there is one value for each dynamic entry. */
  public IndexList {
    integers = List.copyOf(integers);
    values = List.copyOf(values);
    int dynamic = Collections.frequency(integers, Shape.DYNAMIC);
    if (dynamic != values.size()) {
      throw new IllegalArgumentException(
          "the list has " + dynamic + " dynamic entries, but " + values.size() + " values");
    }
  }

  /** Returns a list of numbers. */
  public static IndexList of(long... integers) {
    return new IndexList(Arrays.stream(integers).boxed().toList(), List.of());
  }

  /** Returns a list of one value. */
  public static IndexList of(Value<IndexType> value) {
    return of().and(value);
  }

  /** Returns a list of values. */
  public static IndexList of(List<Value<IndexType>> values) {
    return new IndexList(Collections.nCopies(values.size(), Shape.DYNAMIC), values);
  }

  /** Returns this list with a number at its end. */
  public IndexList and(long integer) {
    return new IndexList(appended(integers, integer), values);
  }

  /** Returns this list with a value at its end. */
  public IndexList and(Value<IndexType> value) {
    return new IndexList(appended(integers, Shape.DYNAMIC), appended(values, value));
  }

  /** Returns the number of entries. */
  public int size() {
    return integers.size();
  }

  private static <T> List<T> appended(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}
