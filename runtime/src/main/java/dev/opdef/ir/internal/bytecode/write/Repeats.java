package dev.opdef.ir.internal.bytecode.write;

/** Finds short runs of bytes that an output has had before, without an object for each. */
final class Repeats {
  /** Each slot holds a hash, where its run starts and ends, and one more than its number. */
  private static final int SLOT = 4;

  private final Output kept;
  private int[] slots = new int[64 * SLOT];
  private int count;

  Repeats(Output kept) {
    this.kept = kept;
  }

  /**
   * Returns the number of the run that a draft has since a mark. If it is new, it gets {@code
   * next}, and the caller must at once move it to the output.
   */
  int numberOf(Output draft, int mark, int next) {
    int hash = draft.hashFrom(mark);
    int at = firstSlot(hash);
    for (; slots[at + 3] != 0; at = nextSlot(at)) {
      if (slots[at] == hash && draft.matchesFrom(mark, kept, slots[at + 1], slots[at + 2])) {
        return slots[at + 3] - 1;
      }
    }
    slots[at] = hash;
    slots[at + 1] = kept.mark();
    slots[at + 2] = kept.mark() + draft.mark() - mark;
    slots[at + 3] = next + 1;
    if (++count > slots.length / SLOT / 2) {
      grow();
    }
    return next;
  }

  private int firstSlot(int hash) {
    return (hash * SLOT) & (slots.length - 1);
  }

  private int nextSlot(int at) {
    return (at + SLOT) & (slots.length - 1);
  }

  private void grow() {
    int[] old = slots;
    slots = new int[2 * old.length];
    for (int from = 0; from < old.length; from += SLOT) {
      if (old[from + 3] != 0) {
        int at = firstSlot(old[from]);
        while (slots[at + 3] != 0) {
          at = nextSlot(at);
        }
        System.arraycopy(old, from, slots, at, SLOT);
      }
    }
  }
}
