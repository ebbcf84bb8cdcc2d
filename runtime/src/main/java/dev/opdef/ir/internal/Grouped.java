package dev.opdef.ir.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A flat list whose items arrive group by group, with the groups in any order. Several are made for
 * each op that is read, so it allocates nothing before it is needed.
 */
public final class Grouped<T> extends AbstractList<T> implements RandomAccess {
  private static final Object[] NO_ITEMS = {};
  private static final int FIRST_CAPACITY = 4;

  private final int groups;
  private Object[] items = NO_ITEMS;
  private int size;
  private int @Nullable [] sizes;
  private boolean grouped = true;

  public Grouped(int groups) {
    this.groups = groups;
  }

  /** Appends to one group, or to the whole list if {@code group} is negative. */
  public void addTo(int group, T item) {
    if (group < 0) {
      append(item);
    } else {
      insert(start(group) + sizes()[group]++, item);
    }
  }

  /** Appends to the whole list, after which the groups' sizes are unknown. */
  public void append(T item) {
    grouped = false;
    insert(size, item);
  }

  private void insert(int index, T item) {
    if (size == items.length) {
      items = size == 0 ? new Object[FIRST_CAPACITY] : Arrays.copyOf(items, 2 * size);
    }
    if (index < size) {
      System.arraycopy(items, index, items, index + 1, size - index);
    }
    items[index] = item;
    size++;
  }

  public boolean isGrouped() {
    return grouped;
  }

  public int start(int group) {
    int start = 0;
    for (int i = 0; i < group; i++) {
      start += sizes()[i];
    }
    return start;
  }

  /** Returns a view of one group, or of the whole list if {@code group} is negative. */
  public List<T> group(int group) {
    return group < 0 ? this : subList(start(group), start(group) + sizes()[group]);
  }

  public int[] sizes() {
    if (sizes == null) {
      sizes = new int[groups];
    }
    return sizes;
  }

  /** Returns the items, to which no more may be added. */
  public FixedList<T> finish() {
    return FixedList.ofFirst(items, size);
  }

  @Override
  @SuppressWarnings("unchecked") // Only a T is ever stored.
  public T get(int index) {
    return (T) items[Objects.checkIndex(index, size)];
  }

  @Override
  public T set(int index, T item) {
    T old = get(index);
    items[index] = item;
    return old;
  }

  @Override
  public int size() {
    return size;
  }
}
