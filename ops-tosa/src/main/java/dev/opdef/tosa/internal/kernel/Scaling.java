package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.IntegerType;

/** Multiplies an integer by a fraction whose denominator is a power of two. */
public final class Scaling {
  private static final int LEAST_SHIFT = 2;
  private static final int GREATEST_SHIFT = 62;

  /** A normalized 32-bit multiplier has so many bits after its leading one. */
  private static final int FRACTION_BITS = 30;

  private Scaling() {}

  /** The specification's {@code apply_scale_32}, which limits the value by the shift. */
  public static long by32Bits(long value, long multiplier, long shift, boolean roundsTwice) {
    requireScale(multiplier, shift);
    int bits = (int) Math.min(shift, Integer.SIZE);
    if (!Scalars.fitsSigned(value, bits)) {
      throw Undefined.because(
          "it needs a value from %s to %s for a shift of %s, but got %s",
          Scalars.minSigned(bits), Scalars.maxSigned(bits), shift, value);
    }
    return by16Bits(value, multiplier, shift, roundsTwice);
  }

  /** The specification's {@code apply_scale_16}, which limits only the result. */
  public static long by16Bits(long value, long multiplier, long shift, boolean roundsTwice) {
    requireScale(multiplier, shift);
    long round = 1L << (shift - 1);
    if (roundsTwice && shift > FRACTION_BITS + 1) {
      round += value >= 0 ? 1L << FRACTION_BITS : -(1L << FRACTION_BITS);
    }
    long product = value * multiplier;
    boolean exact = Math.multiplyHigh(value, multiplier) == product >> (Long.SIZE - 1);
    long scaled = Ints.add(product, round, IntegerType.I64) >> shift;
    if (!exact || scaled != (int) scaled) {
      throw Undefined.because("%s * %s >> %s does not fit in i32", value, multiplier, shift);
    }
    return scaled;
  }

  /** Divides as the specification does: by a scale that is a little above the reciprocal. */
  static long divide(long value, int divisor) {
    int log = Integer.SIZE - Integer.numberOfLeadingZeros(divisor - 1);
    long multiplier = (((1L << FRACTION_BITS) + 1) << log) / divisor;
    return by32Bits(value, multiplier, (long) FRACTION_BITS + log, false);
  }

  private static void requireScale(long multiplier, long shift) {
    if (multiplier < 0 || shift < LEAST_SHIFT || shift > GREATEST_SHIFT) {
      throw Undefined.because(
          "it needs a multiplier of 0 or more and a shift from %s to %s, but got %s and %s",
          LEAST_SHIFT, GREATEST_SHIFT, multiplier, shift);
    }
  }
}
