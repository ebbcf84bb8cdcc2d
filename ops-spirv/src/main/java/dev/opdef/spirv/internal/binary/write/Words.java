package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.attribute.DenseArrayAttribute;
import java.nio.IntBuffer;
import java.util.Arrays;

/** A growing sequence of words. */
final class Words {
  private int[] words = new int[16];
  private int size;

  int size() {
    return size;
  }

  void add(int word) {
    reserve(1);
    words[size++] = word;
  }

  void addAll(Words other) {
    addAll(other, 0, other.size);
  }

  void addAll(Words other, int from, int to) {
    reserve(to - from);
    System.arraycopy(other.words, from, words, size, to - from);
    size += to - from;
  }

  void clear() {
    size = 0;
  }

  /** Returns a copy that compares by content. */
  DenseArrayAttribute snapshot() {
    return DenseArrayAttribute.ofInts(Arrays.copyOf(words, size));
  }

  void copyTo(IntBuffer out) {
    out.put(words, 0, size);
  }

  private void reserve(int more) {
    if (size + more > words.length) {
      words = Arrays.copyOf(words, Math.max(size + more, words.length * 2));
    }
  }
}
