package dev.opdef.ir.spi;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes the lists in a declaration's rules.
 *
 * @hidden
 */
public final class Lists {
  private Lists() {}

  /**
   * Does what {@link List#of(Object[])} does. javac tries all twelve overloads of that at each
   * call, which is a fifth of its work on a dialect with large tables.
   */
  @SafeVarargs
  @SuppressWarnings("varargs") // List.of only copies the array.
  public static <T> List<T> of(T... elements) {
    return List.of(elements);
  }

  /** Returns the elements that are of some class, in order. */
  public static <R> List<R> instances(List<?> all, Class<R> wanted) {
    List<R> found = new ArrayList<>();
    for (Object each : all) {
      if (wanted.isInstance(each)) {
        found.add(wanted.cast(each));
      }
    }
    return found;
  }
}
