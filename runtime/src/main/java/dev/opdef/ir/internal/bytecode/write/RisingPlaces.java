package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.ir.location.FileLocation;
import java.util.Arrays;

/**
 * The numbers of those places in one file that came later than all before them. Nearly each op has
 * such a place, and a hash table would cost each a miss of the processor's cache.
 */
final class RisingPlaces {
  static final int UNKNOWN = -1;

  /** The number of the attribute that is the file's name. */
  final int fileNumber;

  private long[] keys = new long[4];
  private int[] numbers = new int[4];
  private int size;

  RisingPlaces(int fileNumber) {
    this.fileNumber = fileNumber;
  }

  private static long keyOf(FileLocation place) {
    return (long) place.line() << Integer.SIZE | Integer.toUnsignedLong(place.column());
  }

  /** Returns whether a single place lies after all that have been added, and so is new. */
  boolean isRising(FileLocation place) {
    return size == 0 || keyOf(place) > keys[size - 1];
  }

  void add(FileLocation place, int number) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      numbers = Arrays.copyOf(numbers, 2 * size);
    }
    keys[size] = keyOf(place);
    numbers[size++] = number;
  }

  /** Returns the number of a single place, or {@link #UNKNOWN}. */
  int numberOf(FileLocation place) {
    int index = Arrays.binarySearch(keys, 0, size, keyOf(place));
    return index >= 0 ? numbers[index] : UNKNOWN;
  }
}
