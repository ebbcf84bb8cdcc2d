package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.rule.NanPolicy;

/** The greater and the lesser of two numbers. Of the two zeros, -0.0 is the lesser. */
public final class Extremes {
  private Extremes() {}

  /** Returns the greater float. */
  public static double max(double left, double right, NanPolicy nans) {
    return nans.ignoresNan() ? Reals.maxNumber(left, right) : Math.max(left, right);
  }

  /** Returns the greater integer. */
  public static long max(long left, long right, Type type) {
    return Ints.compare(left, right, type) >= 0 ? left : right;
  }

  /** Returns the lesser float. */
  public static double min(double left, double right, NanPolicy nans) {
    return nans.ignoresNan() ? Reals.minNumber(left, right) : Math.min(left, right);
  }

  /** Returns the lesser integer. */
  public static long min(long left, long right, Type type) {
    return Ints.compare(left, right, type) < 0 ? left : right;
  }
}
