package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;

/** Arithmetic on integers that must stay within their type. */
public final class Ints {
  private Ints() {}

  /** Returns the least number of a type. */
  public static long least(Type type) {
    return isUnsigned(type) ? 0 : Scalars.minSigned(Scalars.width(type));
  }

  /** Returns the greatest number of a type. */
  public static long greatest(Type type) {
    int width = Scalars.width(type);
    if (!isUnsigned(type)) {
      return Scalars.maxSigned(width);
    }
    if (width == Long.SIZE) {
      throw Refusal.noMeaning("TOSA has no arithmetic on ui64");
    }
    return Scalars.unsigned(-1, width);
  }

  private static boolean isUnsigned(Type type) {
    return type instanceof IntegerType integer && integer.isUnsigned();
  }

  /** Compares two numbers of a type. */
  public static int compare(long left, long right, Type type) {
    return isUnsigned(type) ? Long.compareUnsigned(left, right) : Long.compare(left, right);
  }

  /** Returns a number that a type must hold. */
  public static long fit(long value, Type type) {
    if (value < least(type) || value > greatest(type)) {
      throw Undefined.because("%s does not fit in %s", value, type);
    }
    return value;
  }

  /** Returns the nearest number that a type holds. */
  static long saturate(long value, Type type) {
    return Math.min(Math.max(value, least(type)), greatest(type));
  }

  /** Returns a sum that a type must hold. */
  public static long add(long left, long right, Type type) {
    long sum = left + right;
    if (((left ^ sum) & (right ^ sum)) < 0 || sum < least(type) || sum > greatest(type)) {
      throw Undefined.because("%s + %s does not fit in %s", left, right, type);
    }
    return sum;
  }

  /** Returns a difference that a type must hold. */
  public static long subtract(long left, long right, Type type) {
    long rest = left - right;
    if (((left ^ right) & (left ^ rest)) < 0 || rest < least(type) || rest > greatest(type)) {
      throw Undefined.because("%s - %s does not fit in %s", left, right, type);
    }
    return rest;
  }

  /** Returns the distance of a shift, which must be less than the width. */
  public static int distance(long bits, int width) {
    if (bits < 0 || bits >= width) {
      throw Undefined.because("it needs a distance from 0 to %s", width - 1);
    }
    return (int) bits;
  }
}
