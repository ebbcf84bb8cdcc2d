package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.internal.bytes.Words;
import java.nio.ByteBuffer;
import java.util.ArrayList;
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
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final byte[] bytes;
  private final ByteBuffer words;
  private final List<V> values = new ArrayList<>();

  /** Differs from run to run, so that no input makes all its keys collide. */
  private final long seed = System.nanoTime();

  private int[] slots = new int[FIRST_CAPACITY * SLOT];

  /** Creates an empty table for ranges of these bytes. */
  public ByteTable(byte[] bytes) {
    this.bytes = bytes;
    this.words = Words.view(bytes);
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
    long hash = seed + to - from;
    int i = from;
    for (; i < to - Long.BYTES; i += Long.BYTES) {
      hash = mix(hash ^ words.getLong(i));
    }
    return (int) mix(mix(hash ^ lastWord(i, to)));
  }

  private static long mix(long value) {
    long product = value * MIXER;
    return product ^ (product >>> Integer.SIZE);
  }

  /** Returns the bytes of a range that is at most one word long. */
  private long lastWord(int from, int to) {
    if (to >= Long.BYTES && to > from) {
      return words.getLong(to - Long.BYTES) >>> (Long.SIZE - Byte.SIZE * (to - from));
    }
    long word = 0;
    for (int i = to - 1; i >= from; i--) {
      word = (word << Byte.SIZE) | (bytes[i] & 0xFF);
    }
    return word;
  }

  private boolean sameText(int keyFrom, int keyTo, int from, int to) {
    if (keyTo - keyFrom != to - from) {
      return false;
    }
    int shift = keyFrom - from;
    int i = from;
    for (; i < to - Long.BYTES; i += Long.BYTES) {
      if (words.getLong(i) != words.getLong(i + shift)) {
        return false;
      }
    }
    return lastWord(i, to) == lastWord(i + shift, keyTo);
  }

  private int find(int hash, int from, int to) {
    int mask = slots.length - 1;
    int slot = (hash * SLOT) & mask;
    while (slots[slot + 3] != 0
        && !(slots[slot] == hash && sameText(slots[slot + 1], slots[slot + 2], from, to))) {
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
