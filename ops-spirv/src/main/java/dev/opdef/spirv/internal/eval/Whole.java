package dev.opdef.spirv.internal.eval;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import java.math.BigInteger;

/** Arithmetic on integers whose exact result may need more than 64 bits, or may not exist. */
public final class Whole {
  private Whole() {}

  /** Returns the low bits of a number, in two's complement. */
  public static BigInteger signed(long bits, int width) {
    return BigInteger.valueOf(Scalars.signed(bits, width));
  }

  /** Returns the low bits of a number, from zero up. */
  public static BigInteger unsigned(long bits, int width) {
    return BigInteger.valueOf(bits).mod(BigInteger.ONE.shiftLeft(width));
  }

  static boolean fitsSigned(BigInteger value, int width) {
    return value.bitLength() < width;
  }

  static boolean fitsUnsigned(BigInteger value, int width) {
    return value.signum() >= 0 && value.bitLength() <= width;
  }

  /** Returns the nearest signed integer of a width. */
  public static long clampSigned(BigInteger value, int width) {
    if (fitsSigned(value, width)) {
      return value.longValue();
    }
    return value.signum() < 0 ? Scalars.minSigned(width) : Scalars.maxSigned(width);
  }

  /** Returns the bits of the nearest unsigned integer of a width. */
  public static long clampUnsigned(BigInteger value, int width) {
    if (fitsUnsigned(value, width)) {
      return value.longValue();
    }
    return value.signum() < 0 ? 0 : -1;
  }

  /** Returns a divisor that is not zero. */
  public static long divisor(long value) {
    Undefined.unless(value != 0, "division by zero");
    return value;
  }

  /** Returns a signed divisor for which the quotient exists. */
  public static long divisor(long dividend, long value, int width) {
    Undefined.unless(value != -1 || dividend != Scalars.minSigned(width), "the quotient overflows");
    return divisor(value);
  }

  /** Returns the unsigned distance of a shift, which must leave a bit in place. */
  public static int distance(long value, int width) {
    Undefined.unless(value >= 0 && value < width, "the distance is not below the width");
    return (int) value;
  }

  /** Returns a mask with the bits of a field, whose place and size are unsigned. */
  public static long field(long offset, long count, int width) {
    Undefined.unless(
        offset >= 0 && count >= 0 && offset <= width && count <= width - offset,
        "the field does not lie within the integer");
    return count == 0 ? 0 : Scalars.unsigned(-1, (int) count) << offset;
  }
}
