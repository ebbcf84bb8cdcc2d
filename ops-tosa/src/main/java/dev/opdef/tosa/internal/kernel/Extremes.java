package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.type.Type;
import dev.opdef.tosa.rule.NanPolicy;

/** The greater and the lesser of two numbers. Of the two zeros, -0.0 is the lesser. */
public final class Extremes {
  private Extremes() {}

  /** Returns the greater float. */
  public static double max(double left, double right, NanPolicy nans) {
    return unlessIgnored(Math.max(left, right), left, right, nans);
  }

  /** Returns the greater integer. */
  public static long max(long left, long right, Type type) {
    return Ints.compare(left, right, type) >= 0 ? left : right;
  }

  /** Returns the lesser float. */
  public static double min(double left, double right, NanPolicy nans) {
    return unlessIgnored(Math.min(left, right), left, right, nans);
  }

  /** Returns the lesser integer. */
  public static long min(long left, long right, Type type) {
    return Ints.compare(left, right, type) < 0 ? left : right;
  }

  private static double unlessIgnored(double extreme, double left, double right, NanPolicy nans) {
    if (Double.isNaN(extreme) && nans.ignoresNan()) {
      return Double.isNaN(left) ? right : left;
    }
    return extreme;
  }
}
