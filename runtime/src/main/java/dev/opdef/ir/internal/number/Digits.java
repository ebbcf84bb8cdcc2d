package dev.opdef.ir.internal.number;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A positive number cut to a few decimal digits, as MLIR cuts it: the digits that are surely too
 * many are dropped, and only then is the rest rounded, half up. So the last digit is not always the
 * nearest one.
 *
 * @param text the digits, with no zeros at the end
 * @param exponent the power of ten by which the last digit counts
 */
record Digits(String text, int exponent) {
  /** MLIR's estimate of log2(10) is this over {@link #DIGITS_IN_RATIO}. */
  private static final int BITS_IN_RATIO = 196;

  private static final int DIGITS_IN_RATIO = 59;
  private static final long[] POWERS_OF_FIVE = powersOfFive();

  private static long[] powersOfFive() {
    long[] powers = new long[28];
    powers[0] = 1;
    for (int i = 1; i < powers.length; i++) {
      powers[i] = powers[i - 1] * 5;
    }
    return powers;
  }

  /** Returns how many digits tell apart all numbers of so many bits. */
  static int enoughFor(int precision) {
    return 2 + precision * DIGITS_IN_RATIO / BITS_IN_RATIO;
  }

  /** Cuts a finite, positive double to at most 17 digits. */
  static Digits of(double value, int count) {
    int exponent = Math.getExponent(value) - 52;
    long significand = (long) Math.scalb(value, -exponent);
    int zeros = Long.numberOfTrailingZeros(significand);
    Digits quick = withoutBigNumbers(significand >> zeros, exponent + zeros, count);
    return quick != null ? quick : of(BigInteger.valueOf(significand), exponent, count);
  }

  /** Cuts {@code significand * 2^exponent}. */
  static Digits of(BigInteger significand, int exponent, int count) {
    int zeros = significand.getLowestSetBit();
    BigInteger odd = significand.shiftRight(zeros);
    int twos = exponent + zeros;
    BigInteger whole =
        twos >= 0 ? odd.shiftLeft(twos) : odd.multiply(BigInteger.valueOf(5).pow(-twos));
    int dropped = surelyTooMany(whole.bitLength(), count);
    return rounded(
        whole.divide(BigInteger.TEN.pow(dropped)).toString(), Math.min(twos, 0) + dropped, count);
  }

  /** Does the same in 128 bits, or returns null for a number too large or too small for that. */
  private static @Nullable Digits withoutBigNumbers(long odd, int twos, int count) {
    if (twos >= 0) {
      if (twos >= Long.numberOfLeadingZeros(odd)) {
        return null;
      }
      long whole = odd << twos;
      int dropped = surelyTooMany(Long.SIZE - Long.numberOfLeadingZeros(whole), count);
      return rounded(Long.toString((whole >> dropped) / POWERS_OF_FIVE[dropped]), dropped, count);
    }
    // Only the bit length of odd * 5^-twos is needed, and an estimate gives it unless it is close.
    double estimate = (double) odd * Math.pow(5, -twos);
    int log2 = Math.getExponent(estimate);
    if (log2 != Math.getExponent(estimate * (1 + 1e-12))
        || log2 != Math.getExponent(estimate * (1 - 1e-12))) {
      return null;
    }
    int dropped = surelyTooMany(log2 + 1, count);
    int fives = -twos - dropped;
    if (Double.isInfinite(estimate)
        || fives < 0
        || fives >= POWERS_OF_FIVE.length
        || dropped >= Long.SIZE) {
      return null;
    }
    long high = Math.multiplyHigh(odd, POWERS_OF_FIVE[fives]);
    long low = odd * POWERS_OF_FIVE[fives];
    long kept = dropped == 0 ? low : (high << (Long.SIZE - dropped)) | (low >>> dropped);
    return high >>> dropped != 0 || kept < 0 ? null : rounded(Long.toString(kept), -fives, count);
  }

  private static int surelyTooMany(int bits, int count) {
    int needed = (count * BITS_IN_RATIO + DIGITS_IN_RATIO - 1) / DIGITS_IN_RATIO;
    return Math.max(bits - needed, 0) * DIGITS_IN_RATIO / BITS_IN_RATIO;
  }

  private static Digits rounded(String digits, int exponent, int count) {
    int length = Math.min(digits.length(), count);
    boolean up = length < digits.length() && digits.charAt(length) >= '5';
    while (length > 0 && digits.charAt(length - 1) == (up ? '9' : '0')) {
      length--;
    }
    int last = exponent + digits.length() - length;
    if (length == 0) {
      return new Digits("1", last);
    }
    char[] kept = new char[length];
    digits.getChars(0, length, kept, 0);
    if (up) {
      kept[length - 1]++;
    }
    return new Digits(new String(kept), last);
  }

  /** Returns the power of ten by which the first digit counts. */
  int leadingExponent() {
    return exponent + text.length() - 1;
  }
}
