package dev.opdef.ir.internal;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An unmodifiable list over an array that no longer changes.
 *
 * <p>{@code List.of} would copy the array, and picks a class by the size. The quick compiler
 * inlines the methods of a list whose field is declared with this final class, so the lists that
 * are read for each op are all of this one.
 */
public final class FixedList<T> extends AbstractList<T> implements RandomAccess {
  private static final FixedList<?> EMPTY = new FixedList<>(new Object[0]);

  private final Object[] items;

  private FixedList(Object[] items) {
    this.items = items;
  }

  @SuppressWarnings("unchecked") // It has no item of any type.
  public static <T> FixedList<T> empty() {
    return (FixedList<T>) EMPTY;
  }

  public static <T> FixedList<T> wrap(T[] items) {
    return new FixedList<>(items);
  }

  public static <T> FixedList<T> of(T item) {
    return new FixedList<>(new Object[] {item});
  }

  /**
   * Returns the first items of an array that holds only {@code T}s there, and no longer changes.
   */
  static <T> FixedList<T> ofFirst(Object[] items, int count) {
    if (count == items.length) {
      return new FixedList<>(items);
    }
    Object[] first = new Object[count];
    System.arraycopy(items, 0, first, 0, count);
    return new FixedList<>(first);
  }

  /** Returns a list with no null as one of this class, which is a copy unless it was one before. */
  @SuppressWarnings("unchecked") // Nothing can be put in.
  public static <T> FixedList<T> copyOf(List<? extends T> list) {
    return list instanceof FixedList<?> ? (FixedList<T>) list : ofOther(list);
  }

  private static <T> FixedList<T> ofOther(List<? extends T> list) {
    Object[] items = new Object[list.size()];
    int index = 0;
    for (T item : list) {
      items[index++] = Objects.requireNonNull(item);
    }
    return index == 0 ? empty() : new FixedList<>(items);
  }

  @Override
  @SuppressWarnings("unchecked") // Only a T is ever stored.
  public T get(int index) {
    return (T) items[index];
  }

  @Override
  public int size() {
    return items.length;
  }

  @Override
  public boolean isEmpty() {
    return items.length == 0;
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        return index < items.length;
      }

      @Override
      public T next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return get(index++);
      }
    };
  }
}
