package dev.opdef.core.internal;

import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.type.FloatType;

/** The positive numbers that both a float type and a {@code double} can hold. */
public final class FloatRange {
  private FloatRange() {}

  /** Returns the least. */
  public static double leastPositive(FloatType type) {
    if (type.width() >= Double.SIZE) {
      return Double.MIN_VALUE;
    }
    return valueOf(type, 0) > 0 ? valueOf(type, 0) : valueOf(type, 1);
  }

  /** Returns the greatest. */
  public static double greatest(FloatType type) {
    if (type.width() >= Double.SIZE) {
      return Double.MAX_VALUE;
    }
    // In every format, the positive finite numbers have the lowest bit patterns, in rising order.
    long bits = 0;
    for (long bit = 1L << (type.width() - 1); bit > 0; bit >>= 1) {
      double value = valueOf(type, bits | bit);
      if (value > 0 && Double.isFinite(value)) {
        bits |= bit;
      }
    }
    return valueOf(type, bits);
  }

  private static double valueOf(FloatType type, long bits) {
    return FloatAttribute.ofBits(type, bits).doubleValue();
  }
}
