package dev.opdef.ir.internal;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An unmodifiable list over an array that no longer changes. {@code List.of} would copy it. */
public final class FixedList<T> extends AbstractList<T> implements RandomAccess {
  private final T[] items;

  private FixedList(T[] items) {
    this.items = items;
  }

  public static <T> List<T> wrap(T[] items) {
    return new FixedList<>(items);
  }

  @Override
  public T get(int index) {
    return items[index];
  }

  @Override
  public int size() {
    return items.length;
  }
}
