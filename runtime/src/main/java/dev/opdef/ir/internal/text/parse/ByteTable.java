package dev.opdef.ir.internal.text.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map whose keys are ranges of one byte array, compared by content. A look-up allocates nothing.
 *
 * @param <V> the type of the values
 */
public final class ByteTable<V> {
  /** Each slot holds the hash, the start, the end, and one more than the index of the value. */
  private static final int SLOT = 4;

  private static final int FIRST_CAPACITY = 16;

  private final byte[] bytes;
  private final List<V> values = new ArrayList<>();

  /** Differs from run to run, so that no input makes all its keys collide. */
  private final int multiplier = ((int) System.nanoTime() * 0x9E3779B9) << 3 | 0x10005;

  private int[] slots = new int[FIRST_CAPACITY * SLOT];

  /** Creates an empty table for ranges of these bytes. */
  public ByteTable(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the number of keys. */
  public int size() {
    return values.size();
  }

  /** Returns the value for the content of a range, or null. */
  public @Nullable V get(int from, int to) {
    int index = slots[find(hash(from, to), from, to) + 3];
    return index == 0 ? null : values.get(index - 1);
  }

  /** Sets the value for the content of a range. */
  public void put(int from, int to, V value) {
    int hash = hash(from, to);
    int slot = find(hash, from, to);
    if (slots[slot + 3] != 0) {
      values.set(slots[slot + 3] - 1, value);
      return;
    }
    values.add(value);
    slots[slot] = hash;
    slots[slot + 1] = from;
    slots[slot + 2] = to;
    slots[slot + 3] = values.size();
    if (values.size() * 2 * SLOT > slots.length) {
      grow();
    }
  }

  private int hash(int from, int to) {
    byte[] text = bytes;
    int hash = 0;
    int i = from;
    for (; i + 2 < to; i += 3) {
      hash = (hash + (text[i] + (text[i + 1] << 8) + (text[i + 2] << 16))) * multiplier;
      hash ^= hash >>> 15;
    }
    for (; i < to; i++) {
      hash = (hash + text[i]) * multiplier;
    }
    hash *= 0x9E3779B9;
    return hash ^ (hash >>> 16);
  }

  private int find(int hash, int from, int to) {
    int mask = slots.length - 1;
    int slot = (hash * SLOT) & mask;
    while (slots[slot + 3] != 0
        && !(slots[slot] == hash
            && Arrays.equals(bytes, slots[slot + 1], slots[slot + 2], bytes, from, to))) {
      slot = (slot + SLOT) & mask;
    }
    return slot;
  }

  private void grow() {
    int[] old = slots;
    slots = new int[old.length * 2];
    int mask = slots.length - 1;
    for (int from = 0; from < old.length; from += SLOT) {
      if (old[from + 3] != 0) {
        int slot = (old[from] * SLOT) & mask;
        while (slots[slot + 3] != 0) {
          slot = (slot + SLOT) & mask;
        }
        System.arraycopy(old, from, slots, slot, SLOT);
      }
    }
  }
}
