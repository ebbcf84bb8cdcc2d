package dev.opdef.ir.internal.bytecode.write;

import java.util.Arrays;

/** The blobs of properties. It keeps each once, without an object for each. */
final class Blobs {
  private final Output bytes = new Output();

  /** Where each blob starts, and then where the last ends. */
  private int[] starts = new int[64];

  /** Each slot holds a hash, and below it one more than the number of its blob. */
  private long[] slots = new long[64];

  private int count;

  /** Takes the blob that a draft has since a mark out of that, and returns its number. */
  int take(Output draft, int mark) {
    draft.prefixLength(mark);
    int hash = draft.hashFrom(mark);
    int at = hash & (slots.length - 1);
    for (; slots[at] != 0; at = (at + 1) & (slots.length - 1)) {
      int number = (int) slots[at] - 1;
      if (hashIn(slots[at]) == hash
          && draft.matchesFrom(mark, bytes, starts[number], starts[number + 1])) {
        draft.dropFrom(mark);
        return number;
      }
    }
    draft.moveTo(bytes, mark);
    starts[++count] = bytes.mark();
    slots[at] = (long) hash << Integer.SIZE | count;
    if (count > slots.length / 2) {
      grow();
    }
    return count - 1;
  }

  private static int hashIn(long slot) {
    return (int) (slot >> Integer.SIZE);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    starts = Arrays.copyOf(starts, slots.length);
    for (long slot : old) {
      if (slot != 0) {
        int at = hashIn(slot) & (slots.length - 1);
        while (slots[at] != 0) {
          at = (at + 1) & (slots.length - 1);
        }
        slots[at] = slot;
      }
    }
  }

  /** Returns the section that holds them. */
  Output section() {
    Output section = new Output();
    section.unsigned(count);
    section.add(bytes);
    return section;
  }
}
