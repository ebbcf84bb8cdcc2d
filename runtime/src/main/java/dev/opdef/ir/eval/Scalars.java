package dev.opdef.ir.eval;

import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.internal.number.FloatFormat;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Arithmetic on numbers of any width up to 64 bits. An integer is held in a {@code long}, and a
 * float in a {@code double}, which holds each narrower one exactly.
 */
public final class Scalars {
  private static final int DOUBLE_PRECISION = 53;

  private Scalars() {}

  /** Returns the type in which a scalar, or an element of a shaped type, is stored. */
  static Type storedAs(Type type) {
    Type element = ShapedType.elementTypeOrSelf(type);
    if (Packing.isNumber(element)) {
      return element;
    }
    if (element instanceof EvaluatedElementType own) {
      return own.evaluatedType();
    }
    return element instanceof DenseElementType stored ? stored.storageType() : element;
  }

  /** Returns {@link #storedAs}, if a tensor can hold that. */
  static Type storageOf(Type type) {
    Type storage = storedAs(type);
    if (!Packing.isNumber(storage) || width(storage) == 0 || width(storage) > Long.SIZE) {
      throw new Refusal(
          Reason.NO_MEANING,
          "only integers and floats of 1 to 64 bits are evaluated, and not '" + storage + "'");
    }
    return storage;
  }

  /** Returns the bits in a scalar, or in an element of a shaped type. An {@code index} has 64. */
  public static int width(Type type) {
    Type storage = Packing.isNumber(type) ? type : storageOf(type);
    return storage instanceof FloatType floating ? floating.width() : Integers.width(storage);
  }

  /** Returns the low bits of a number, read as signed. */
  public static long signed(long value, int width) {
    return value << (Long.SIZE - width) >> (Long.SIZE - width);
  }

  /** Returns the low bits of a number, with zeros above them. */
  public static long unsigned(long value, int width) {
    return value << (Long.SIZE - width) >>> (Long.SIZE - width);
  }

  /** Returns the least signed integer of a width. */
  public static long minSigned(int width) {
    return Long.MIN_VALUE >> (Long.SIZE - width);
  }

  /** Returns the greatest signed integer of a width. */
  public static long maxSigned(int width) {
    return ~minSigned(width);
  }

  /** Returns whether a signed integer of a width holds a number. */
  public static boolean fitsSigned(long value, int width) {
    return signed(value, width) == value;
  }

  /** Returns the upper half of the product of two signed integers of a width. */
  public static long highProduct(long a, long b, int width) {
    return upperHalf(Math.multiplyHigh(a, b), a * b, width);
  }

  /** Returns the upper half of the product of two unsigned integers of a width. */
  public static long unsignedHighProduct(long a, long b, int width) {
    long high = Math.multiplyHigh(a, b) + (a < 0 ? b : 0) + (b < 0 ? a : 0);
    return upperHalf(high, a * b, width);
  }

  private static long upperHalf(long high, long low, int width) {
    return width == Long.SIZE ? high : high << (Long.SIZE - width) | low >>> width;
  }

  /**
   * Returns the whole part of a float as a signed integer of a width.
   *
   * @throws Undefined if that is out of range
   */
  public static long toSigned(double value, int width) {
    double whole = Reals.truncate(value);
    double limit = Math.scalb(1.0, width - 1);
    Undefined.unless(whole >= -limit && whole < limit, "the result's type cannot hold the number");
    return (long) whole;
  }

  /**
   * Returns the whole part of a float as an unsigned integer of a width.
   *
   * @throws Undefined if that is out of range
   */
  public static long toUnsigned(double value, int width) {

    Undefined.unless(
        value > -1 && value < Math.scalb(1.0, width), "the result's type cannot hold the number");
    return (long) (value < 0x1p63 ? value : value - 0x1p64);
  }

  /** Returns whether a float of a type is finite, and neither zero nor subnormal. */
  public static boolean isNormal(double value, FloatType type) {
    return Double.isFinite(value) && Math.abs(value) >= FloatFormat.of(type).leastNormal();
  }

  /**
   * Returns the number of a type that a rounding mode picks for a value. Rounding towards zero
   * never overflows.
   *
   * @throws Undefined if the type has no such number: no NaN, say, or no sign
   */
  public static double round(double value, FloatType type, RoundingMode mode) {
    FloatFormat format = FloatFormat.of(type);
    double picked = value;
    if (Double.isFinite(value) && value != 0) {
      double spacing = format.spacingAt(value);
      double units = new BigDecimal(value / spacing).setScale(0, mode).doubleValue();
      boolean inwards =
          mode == RoundingMode.DOWN
              || mode == (value > 0 ? RoundingMode.FLOOR : RoundingMode.CEILING);
      double magnitude = Math.abs(units) * spacing;
      picked = Math.copySign(inwards ? Math.min(magnitude, format.greatest()) : magnitude, value);
    }
    try {
      return round(picked, type);
    } catch (IllegalArgumentException e) {
      throw Undefined.because("%s", e.getMessage());
    }
  }

  /** Returns the number of a type nearest to a value, ties to even. */
  public static double round(double value, FloatType type) {
    return fromBits(toBits(value, type), type);
  }

  /** Returns the bits of the number of a type nearest to a value. */
  public static long toBits(double value, FloatType type) {
    return FloatFormat.of(type).fromDouble(value);
  }

  /** Returns the float that has some bits. */
  public static double fromBits(long bits, FloatType type) {
    return FloatFormat.of(type).toDouble(bits);
  }

  /**
   * Returns the float of a type nearest to an integer. A cast to {@code double} would round twice.
   */
  public static double toFloat(long value, FloatType type) {
    return value < 0 ? -unsignedToFloat(-value, type) : unsignedToFloat(value, type);
  }

  /** Returns the float of a type nearest to an integer of 64 bits that is read as unsigned. */
  public static double unsignedToFloat(long value, FloatType type) {
    // What is cut off lives on in the last bit, so that the one rounding that counts sees it.
    int kept = type == FloatType.F64 ? Long.SIZE - 1 : DOUBLE_PRECISION;
    int cut = Math.max(Long.SIZE - Long.numberOfLeadingZeros(value) - kept, 0);
    long sticky = value >>> cut << cut == value ? 0 : 1;
    return round(Math.scalb((double) (value >>> cut | sticky), cut), type);
  }

  /** Returns {@code a * b + c} for numbers of a type, rounded once. */
  public static double fma(double a, double b, double c, FloatType type) {
    if (type == FloatType.F64) {
      return Math.fma(a, b, c);
    }
    double product = a * b; // Exact, as both have at most 24 bits.
    double sum = product + c;
    double fromC = sum - product;
    double error = (product - (sum - fromC)) + (c - fromC);
    // An inexact sum is moved to its odd neighbour, which is no tie for any narrower type.
    if (Double.isFinite(sum) && error != 0 && (Double.doubleToRawLongBits(sum) & 1) == 0) {
      sum = error > 0 ? Math.nextUp(sum) : Math.nextDown(sum);
    }
    return round(sum, type);
  }
}
