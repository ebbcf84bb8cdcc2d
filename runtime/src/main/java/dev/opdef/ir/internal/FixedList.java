package dev.opdef.ir.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * An unmodifiable list over an array that no longer changes.
 *
 * <p>{@code List.of} would copy the array, and picks a class by the size. Where lists of one class
 * alone pass, the quick compiler calls their methods without a search, so the lists that are read
 * for each op are all of this one.
 */
public final class FixedList<T> extends AbstractList<T> implements RandomAccess {
  private static final FixedList<?> EMPTY = new FixedList<>(new Object[0]);

  private final Object[] items;

  private FixedList(Object[] items) {
    this.items = items;
  }

  @SuppressWarnings("unchecked") // It has no item of any type.
  public static <T> List<T> empty() {
    return (List<T>) EMPTY;
  }

  public static <T> List<T> wrap(T[] items) {
    return new FixedList<>(items);
  }

  /** Returns a copy of a list that holds no null. */
  public static <T> List<T> copyOf(List<? extends T> list) {
    if (list.isEmpty()) {
      return empty();
    }
    Object[] items = new Object[list.size()];
    List<? extends T> indexed = list instanceof RandomAccess ? list : new ArrayList<>(list);
    for (int i = 0; i < items.length; i++) {
      items[i] = Objects.requireNonNull(indexed.get(i));
    }
    return new FixedList<>(items);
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
