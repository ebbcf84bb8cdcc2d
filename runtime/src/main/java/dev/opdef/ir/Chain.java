package dev.opdef.ir;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The ops of a block, or the blocks of a region, as a doubly linked list. */
abstract class Chain<E extends Link<E>> {
  @Nullable E first;
  @Nullable E last;
  int size;

  /** The elements in order, kept until the next change. Threads that only read may each make it. */
  private volatile Object @Nullable [] snapshot;

  /** Returns whether an element stands in this chain now. */
  abstract boolean holds(E element);

  /** Puts an element that is in no chain before another, or at the end if that is null. */
  final void link(E element, @Nullable E before) {
    join(before == null ? last : before.previous, element);
    join(element, before);
    resize(size + 1);
  }

  final void unlink(E element) {
    join(element.previous, element.next);
    element.previous = null;
    element.next = null;
    resize(size - 1);
  }

  private void join(@Nullable E left, @Nullable E right) {
    if (left == null) {
      first = right;
    } else {
      left.next = right;
    }
    if (right == null) {
      last = left;
    } else {
      right.previous = left;
    }
  }

  private void resize(int newSize) {
    size = newSize;
    if (snapshot != null) {
      snapshot = null;
    }
  }

  final E at(int index) {
    Objects.checkIndex(index, size);
    E end = index == 0 ? first : index == size - 1 ? last : null;
    return end != null ? end : elementOf(snapshot(), index);
  }

  /** Goes through the elements that are here now, in this order, and passes over any that leave. */
  final Iterator<E> survivors() {
    Object[] elements = snapshot();
    return new Iterator<>() {
      private int index;

      @Override
      public boolean hasNext() {
        while (index < elements.length && !holds(elementOf(elements, index))) {
          index++;
        }
        return index < elements.length;
      }

      @Override
      public E next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return elementOf(elements, index++);
      }
    };
  }

  private Object[] snapshot() {
    Object[] elements = snapshot;
    if (elements == null) {
      elements = new Object[size];
      int index = 0;
      for (E element = first; element != null; element = element.next) {
        elements[index++] = element;
      }
      snapshot = elements;
    }
    return elements;
  }

  @SuppressWarnings("unchecked") // A snapshot holds only elements of this chain.
  private E elementOf(Object[] elements, int index) {
    return (E) elements[index];
  }
}
