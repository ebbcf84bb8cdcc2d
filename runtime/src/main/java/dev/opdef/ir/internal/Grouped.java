package dev.opdef.ir.internal;

import java.util.ArrayList;
import java.util.List;

/** A flat list whose items arrive group by group, with the groups in any order. */
public final class Grouped<T> {
  private final List<T> items = new ArrayList<>(4);
  private final int[] sizes;
  private boolean grouped = true;

  public Grouped(int groups) {
    sizes = new int[groups];
  }

  /** Appends to one group, or to the whole list if {@code group} is negative. */
  public void add(int group, T item) {
    if (group < 0) {
      append(item);
    } else {
      items.add(start(group) + sizes[group]++, item);
    }
  }

  /** Appends to the whole list, after which the groups' sizes are unknown. */
  public void append(T item) {
    grouped = false;
    items.add(item);
  }

  public boolean isGrouped() {
    return grouped;
  }

  public int start(int group) {
    int start = 0;
    for (int i = 0; i < group; i++) {
      start += sizes[i];
    }
    return start;
  }

  /** Returns a view of one group, or of the whole list if {@code group} is negative. */
  public List<T> group(int group) {
    return group < 0 ? items : items.subList(start(group), start(group) + sizes[group]);
  }

  public int[] sizes() {
    return sizes;
  }

  public List<T> items() {
    return items;
  }
}
