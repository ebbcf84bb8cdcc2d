package dev.opdef.ir.internal.number;

import dev.opdef.ir.type.FloatType;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * The bit layout of a {@link FloatType}, and rounding to it: to nearest, ties to even. Formats of
 * up to 64 bits work on a {@code long}; the methods that take a {@link BigInteger} serve all.
 */
public final class FloatFormat {
  /** Which bit patterns are not finite numbers. */
  private enum Specials {
    /** The highest exponent holds the infinities and the NaNs. */
    IEEE,
    /** Only the pattern of all ones, sign aside, is NaN. */
    NAN_ALL_ONES,
    /** The pattern of negative zero is NaN. */
    NAN_NEGATIVE_ZERO,
    NONE
  }

  private static final Map<FloatType, FloatFormat> BY_TYPE = all();

  private final FloatType type;
  private final int precision;
  private final int fractionBits;
  private final int exponentBits;
  private final int bias;
  private final Specials specials;

  private FloatFormat(
      FloatType type, int exponentBits, int precision, int bias, Specials specials) {
    this.type = type;
    this.exponentBits = exponentBits;
    this.precision = precision;
    // f80 alone stores the leading bit of its significand.
    this.fractionBits = type == FloatType.F80 ? precision : precision - 1;
    this.bias = bias;
    this.specials = specials;
  }

  private static Map<FloatType, FloatFormat> all() {
    Map<FloatType, FloatFormat> formats = new EnumMap<>(FloatType.class);
    for (FloatType type : FloatType.values()) {
      formats.put(type, describe(type));
    }
    return formats;
  }

  private static FloatFormat describe(FloatType type) {
    return switch (type) {
      case F16 -> new FloatFormat(type, 5, 11, 15, Specials.IEEE);
      case BF16 -> new FloatFormat(type, 8, 8, 127, Specials.IEEE);
      case F32 -> new FloatFormat(type, 8, 24, 127, Specials.IEEE);
      case F64 -> new FloatFormat(type, 11, 53, 1023, Specials.IEEE);
      case F80 -> new FloatFormat(type, 15, 64, 16383, Specials.IEEE);
      case F128 -> new FloatFormat(type, 15, 113, 16383, Specials.IEEE);
      case TF32 -> new FloatFormat(type, 8, 11, 127, Specials.IEEE);
      case F8E5M2 -> new FloatFormat(type, 5, 3, 15, Specials.IEEE);
      case F8E4M3 -> new FloatFormat(type, 4, 4, 7, Specials.IEEE);
      case F8E4M3FN -> new FloatFormat(type, 4, 4, 7, Specials.NAN_ALL_ONES);
      case F8E5M2FNUZ -> new FloatFormat(type, 5, 3, 16, Specials.NAN_NEGATIVE_ZERO);
      case F8E4M3FNUZ -> new FloatFormat(type, 4, 4, 8, Specials.NAN_NEGATIVE_ZERO);
      case F8E4M3B11FNUZ -> new FloatFormat(type, 4, 4, 11, Specials.NAN_NEGATIVE_ZERO);
      case F8E3M4 -> new FloatFormat(type, 3, 5, 3, Specials.IEEE);
      case F8E8M0FNU -> new FloatFormat(type, 8, 1, 127, Specials.NAN_ALL_ONES);
      case F6E2M3FN -> new FloatFormat(type, 2, 4, 1, Specials.NONE);
      case F6E3M2FN -> new FloatFormat(type, 3, 3, 3, Specials.NONE);
      case F4E2M1FN -> new FloatFormat(type, 2, 2, 1, Specials.NONE);
    };
  }

  /** Returns the format of a type. */
  public static FloatFormat of(FloatType type) {
    return Objects.requireNonNull(BY_TYPE.get(type));
  }

  /** Returns whether the bits do not fit in a {@code long}. */
  public boolean isWide() {
    return type.width() > Long.SIZE;
  }

  int precision() {
    return precision;
  }

  /** A format with no fraction is a bare exponent: it has no sign, no zero and no subnormals. */
  private boolean isPowerOfTwo() {
    return fractionBits == 0;
  }

  private int signPosition() {
    return fractionBits + exponentBits;
  }

  private int highestField() {
    return (1 << exponentBits) - 1;
  }

  private int minExponent() {
    return isPowerOfTwo() ? -bias : 1 - bias;
  }

  /** Returns the power of two by which the last bit counts, in numbers that start at 2^exponent. */
  private int lastBitExponent(int exponent) {
    return Math.max(exponent, minExponent()) - (precision - 1);
  }

  /** Returns the value of the bits of a format that is not wide. It is always exact. */
  public double toDouble(long bits) {
    if (type == FloatType.F32) {
      return Float.intBitsToFloat((int) bits);
    }
    if (type == FloatType.F64) {
      return Double.longBitsToDouble(bits);
    }
    long sign = 1L << signPosition();
    long magnitude = bits & (sign - 1);
    int field = (int) (magnitude >>> fractionBits);
    long fraction = bits & ((1L << fractionBits) - 1);
    double value;
    if (specials == Specials.IEEE && field == highestField()) {
      value = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    } else if ((specials == Specials.NAN_ALL_ONES && magnitude == sign - 1)
        || (specials == Specials.NAN_NEGATIVE_ZERO && bits == sign)) {
      value = Double.NaN;
    } else {
      long significand = field > 0 || isPowerOfTwo() ? fraction | (1L << fractionBits) : fraction;
      value = Math.scalb((double) significand, lastBitExponent(field - bias));
    }
    return (bits & sign) != 0 ? -value : value;
  }

  /** Returns the double nearest to the value of the bits. */
  public double toDouble(BigInteger bits) {
    if (!isWide()) {
      return toDouble(bits.longValue());
    }
    double value;
    if (isFinite(bits)) {
      int exponent = exponent(bits);
      BigInteger numerator = significand(bits).shiftLeft(Math.max(exponent, 0));
      BigInteger denominator = BigInteger.ONE.shiftLeft(Math.max(-exponent, 0));
      value =
          Double.longBitsToDouble(
              of(FloatType.F64).fromRatio(false, numerator, denominator).longValue());
    } else {
      boolean infinite = significand(bits).equals(BigInteger.ONE.shiftLeft(precision - 1));
      value = infinite ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    return isNegative(bits) ? -value : value;
  }

  boolean isNegative(BigInteger wideBits) {
    return wideBits.testBit(signPosition());
  }

  boolean isFinite(BigInteger wideBits) {
    int field = field(wideBits);
    return field != highestField() && (field == 0 || significand(wideBits).testBit(precision - 1));
  }

  BigInteger significand(BigInteger wideBits) {
    BigInteger fraction =
        wideBits.and(BigInteger.ONE.shiftLeft(fractionBits).subtract(BigInteger.ONE));
    return field(wideBits) > 0 && fractionBits < precision
        ? fraction.setBit(fractionBits)
        : fraction;
  }

  int exponent(BigInteger wideBits) {
    return lastBitExponent(field(wideBits) - bias);
  }

  private int field(BigInteger wideBits) {
    return wideBits.shiftRight(fractionBits).intValue() & highestField();
  }

  /** Rounds a double to a format that is not wide. */
  public long fromDouble(double value) {
    if (type == FloatType.F32) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits((float) value));
    }
    if (type == FloatType.F64) {
      return Double.doubleToRawLongBits(value);
    }
    if (Double.isNaN(value)) {
      return nan(false);
    }
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    if (Double.isInfinite(value)) {
      return overflow(negative);
    }
    int exponent = lastBitExponent(Math.getExponent(value));
    return encode(negative, (long) Math.rint(Math.scalb(Math.abs(value), -exponent)), exponent);
  }

  /** Returns the distance between the numbers of this format on either side of a value. */
  public double spacingAt(double value) {
    return Math.scalb(1.0, lastBitExponent(Math.getExponent(value)));
  }

  /** Returns the greatest finite number of a format that is not wide. */
  public double greatest() {
    return toDouble(largest());
  }

  /** Returns the least positive number that has the full precision. */
  public double leastNormal() {
    return Math.scalb(1.0, minExponent());
  }

  /** Returns the bits of a double in a wide format, which holds it exactly. */
  public BigInteger widen(double value) {
    boolean negative = Double.doubleToRawLongBits(value) < 0;
    if (!Double.isFinite(value)) {
      BigInteger infinity = wideInfinity(negative);
      return Double.isNaN(value) ? infinity.setBit(precision - 2) : infinity;
    }
    int exponent = Math.getExponent(value) - 52;
    return encodeRatio(
        negative,
        BigInteger.valueOf((long) Math.scalb(Math.abs(value), -exponent)),
        BigInteger.ONE,
        exponent);
  }

  /** Returns whether a double lies exactly between two neighbours of this narrower format. */
  boolean isTie(double value) {
    double scaled = Math.scalb(Math.abs(value), -lastBitExponent(Math.getExponent(value)));
    return scaled - Math.floor(scaled) == 0.5;
  }

  /** Rounds a quotient of natural numbers. */
  BigInteger fromRatio(boolean negative, BigInteger numerator, BigInteger denominator) {
    return encodeRatio(negative, numerator, denominator, 0);
  }

  private BigInteger encodeRatio(
      boolean negative, BigInteger numerator, BigInteger denominator, int scale) {
    int log2 = numerator.bitLength() - denominator.bitLength();
    if (numerator.shiftLeft(Math.max(-log2, 0)).compareTo(denominator.shiftLeft(Math.max(log2, 0)))
        < 0) {
      log2--;
    }
    int exponent = lastBitExponent(log2 + scale);
    BigInteger divisor = denominator.shiftLeft(Math.max(exponent - scale, 0));
    BigInteger[] division =
        numerator.shiftLeft(Math.max(scale - exponent, 0)).divideAndRemainder(divisor);
    int half = division[1].shiftLeft(1).compareTo(divisor);
    boolean up = half > 0 || (half == 0 && division[0].testBit(0));
    BigInteger significand = up ? division[0].add(BigInteger.ONE) : division[0];
    return isWide()
        ? encodeWide(negative, significand, exponent)
        : Integers.unsigned(encode(negative, significand.longValue(), exponent));
  }

  /** Packs a rounded significand, which may have carried into one more bit. */
  private long encode(boolean negative, long significand, int exponent) {
    if (significand == 0) {
      return specials == Specials.NAN_NEGATIVE_ZERO || isPowerOfTwo() ? 0 : sign(negative);
    }
    // The leading bit of the significand adds one to the exponent field, and a carry adds two.
    long field = (long) exponent + fractionBits + bias - 1;
    if (field > highestField()) {
      return overflow(negative);
    }
    long magnitude = (field << fractionBits) + significand;
    return magnitude < 0 || magnitude > largest() ? overflow(negative) : magnitude | sign(negative);
  }

  private BigInteger encodeWide(boolean negative, BigInteger significand, int exponent) {
    int carry = significand.bitLength() > precision ? 1 : 0;
    BigInteger normal = significand.shiftRight(carry);
    int field = normal.bitLength() == precision ? exponent + carry + precision - 1 + bias : 0;
    if (field >= highestField()) {
      return wideInfinity(negative);
    }
    BigInteger bits =
        BigInteger.valueOf(field).shiftLeft(fractionBits).or(normal.clearBit(fractionBits));
    return negative ? bits.setBit(signPosition()) : bits;
  }

  private BigInteger wideInfinity(boolean negative) {
    BigInteger bits = BigInteger.valueOf(highestField()).shiftLeft(fractionBits);
    bits = fractionBits == precision ? bits.setBit(precision - 1) : bits;
    return negative ? bits.setBit(signPosition()) : bits;
  }

  private long sign(boolean negative) {
    if (negative && isPowerOfTwo()) {
      throw new IllegalArgumentException("'" + type + "' has no negative values");
    }
    return negative ? 1L << signPosition() : 0;
  }

  private long largest() {
    long allOnes = (1L << signPosition()) - 1;
    return switch (specials) {
      case IEEE -> allOnes - (1L << fractionBits);
      case NAN_ALL_ONES -> allOnes - 1;
      case NAN_NEGATIVE_ZERO, NONE -> allOnes;
    };
  }

  private long overflow(boolean negative) {
    return switch (specials) {
      case IEEE -> (largest() + 1) | sign(negative);
      case NAN_ALL_ONES, NAN_NEGATIVE_ZERO -> nan(negative);
      case NONE -> largest() | sign(negative);
    };
  }

  private long nan(boolean negative) {
    return switch (specials) {
      case IEEE -> (largest() + 1) | (1L << (fractionBits - 1));
      case NAN_ALL_ONES -> (largest() + 1) | sign(negative);
      case NAN_NEGATIVE_ZERO -> sign(true);
      case NONE -> throw new IllegalArgumentException("'" + type + "' has no NaN");
    };
  }
}
