package dev.opdef.tosa.internal.upgrade;

import dev.opdef.ir.type.IntegerType;

/** The values of an integer type, as far as a {@code long} reaches. */
record IntegerRange(long min, long max) {
  static IntegerRange of(IntegerType type) {
    return of(type.width(), type.isUnsigned() || type.width() == 1);
  }

  static IntegerRange of(int width, boolean unsigned) {
    int bits = Math.max(0, Math.min(Long.SIZE - 1, unsigned ? width : width - 1));
    long max = Long.MAX_VALUE >>> (Long.SIZE - 1 - bits);
    return new IntegerRange(unsigned ? 0 : -max - 1, max);
  }

  boolean contains(long value) {
    return min <= value && value <= max;
  }

  long nearest(long value) {
    return Math.max(min, Math.min(max, value));
  }
}
