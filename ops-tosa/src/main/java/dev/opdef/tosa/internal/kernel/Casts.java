package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;

/** Converts one number to another type. */
public final class Casts {
  /** What {@link #convert} computes, for the reference. */
  public static final String CONVERSIONS =
      """
      A float becomes an integer by rounding to the nearest, halves to even, and saturates. An integer
      becomes a narrower one by keeping its low bits.

      A number too great for a float type becomes infinite, or NaN if the type has no infinity.

      Any number but 0 becomes true. True becomes 1, and false 0.""";

  private Casts() {}

  /** Returns the bits of the converted number, given those of the original. */
  public static long convert(long bits, Type from, Type to, boolean unsigned) {
    if (from instanceof FloatType floating) {
      return ofFloat(Scalars.fromBits(bits, floating), to);
    } else if (isBoolean(to)) {
      return bits != 0 ? 1 : 0;
    }
    boolean hasSign = !unsigned && !isBoolean(from) && Ints.least(from) < 0;
    long value = hasSign ? Scalars.signed(bits, Scalars.width(from)) : bits;
    if (to instanceof FloatType floating) {
      return floatBits(
          hasSign ? Scalars.toFloat(value, floating) : Scalars.unsignedToFloat(value, floating),
          floating);
    }
    return value;
  }

  private static long ofFloat(double value, Type to) {
    if (to instanceof FloatType floating) {
      return floatBits(value, floating);
    } else if (isBoolean(to)) {
      return value != 0 ? 1 : 0;
    }
    Undefined.unless(!Double.isNaN(value), "no integer stands for a NaN");
    return Ints.saturate((long) Math.rint(value), to);
  }

  private static long floatBits(double value, FloatType type) {
    try {
      return Scalars.toBits(value, type);
    } catch (IllegalArgumentException lacking) {
      throw Undefined.because("%s", lacking.getMessage());
    }
  }

  private static boolean isBoolean(Type type) {
    return type instanceof IntegerType integer && integer.width() == 1;
  }
}
