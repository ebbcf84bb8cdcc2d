package dev.opdef.ir.internal.number;

import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;

/** Rounds a decimal literal to a float format, exactly once. */
public final class DecimalReader {
  /** The most digits that a double always holds exactly. */
  private static final int EXACT_DIGITS = 15;

  /** The powers of ten that a double holds exactly. */
  private static final double[] POWERS_OF_TEN = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  /** Beyond this power of ten, either way, every format overflows or underflows. */
  private static final int OUT_OF_RANGE = 5000;

  private static final int EXPONENT_CAP = 10_000_000;

  private DecimalReader() {}

  /** Returns the bits for {@code digits.digits[e[sign]digits]} in a format that is not wide. */
  public static long bits(FloatType type, boolean negative, byte[] text, int from, int to) {
    FloatFormat format = FloatFormat.of(type);
    double nearest = nearestDouble(text, from, to);
    // Rounding twice can only go wrong when the first rounding lands on a tie of the second.
    return format.isTie(nearest)
        ? bigBits(type, negative, text, from, to).longValue()
        : format.fromDouble(negative ? -nearest : nearest);
  }

  /** Returns the bits for a literal in any format. */
  public static BigInteger bigBits(
      FloatType type, boolean negative, byte[] text, int from, int to) {
    StringBuilder digits = new StringBuilder();
    int exponent = 0;
    boolean inFraction = false;
    int i = from;
    for (; i < to && text[i] <= '9'; i++) {
      if (text[i] == '.') {
        inFraction = true;
      } else {
        exponent -= inFraction ? 1 : 0;
        if (text[i] != '0' || !digits.isEmpty()) {
          digits.append((char) text[i]);
        }
      }
    }
    exponent += writtenExponent(text, i, to);
    exponent = Math.max(-OUT_OF_RANGE - digits.length(), Math.min(exponent, OUT_OF_RANGE));
    BigInteger significand = digits.isEmpty() ? BigInteger.ZERO : new BigInteger(digits.toString());
    return round(FloatFormat.of(type), negative, significand, exponent);
  }

  /** Rounds {@code significand * 10^exponent}. */
  static BigInteger round(
      FloatFormat format, boolean negative, BigInteger significand, int exponent) {
    BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
    return exponent < 0
        ? format.fromRatio(negative, significand, power)
        : format.fromRatio(negative, significand.multiply(power), BigInteger.ONE);
  }

  /**
   * Rounds {@code significand * 10^exponent}, of at most 15 digits, to a format that is not wide.
   */
  static long round(FloatFormat format, long significand, int exponent) {
    if (Math.abs(exponent) < POWERS_OF_TEN.length) {
      double nearest = scale(significand, exponent);
      if (!format.isTie(nearest)) {
        return format.fromDouble(nearest);
      }
    }
    return round(format, false, BigInteger.valueOf(significand), exponent).longValue();
  }

  private static double nearestDouble(byte[] text, int from, int to) {
    long significand = 0;
    int digits = 0;
    int exponent = 0;
    boolean inFraction = false;
    int i = from;
    for (; i < to && text[i] <= '9' && digits <= EXACT_DIGITS; i++) {
      if (text[i] == '.') {
        inFraction = true;
      } else {
        significand = significand * 10 + (text[i] - '0');
        digits += significand != 0 ? 1 : 0;
        exponent -= inFraction ? 1 : 0;
      }
    }
    if (digits <= EXACT_DIGITS) {
      exponent += writtenExponent(text, i, to);
      if (Math.abs(exponent) < POWERS_OF_TEN.length) {
        return scale(significand, exponent);
      }
    }
    return Double.parseDouble(new String(text, from, to - from, StandardCharsets.ISO_8859_1));
  }

  /** Both operands are exact, so the one operation rounds correctly. */
  private static double scale(long significand, int exponent) {
    double exact = (double) significand;
    return exponent < 0 ? exact / POWERS_OF_TEN[-exponent] : exact * POWERS_OF_TEN[exponent];
  }

  private static int writtenExponent(byte[] text, int letter, int to) {
    int exponent = 0;
    for (int i = letter + 1; i < to; i++) {
      if (Names.isDigit(text[i])) {
        exponent = Math.min(exponent * 10 + (text[i] - '0'), EXPONENT_CAP);
      }
    }
    return letter < to && text[letter + 1] == '-' ? -exponent : exponent;
  }
}
