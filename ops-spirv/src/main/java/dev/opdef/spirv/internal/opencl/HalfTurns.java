package dev.opdef.spirv.internal.opencl;

/**
 * Circular functions of π times a number. The number is reduced first, which is exact, so each is
 * zero just where it should be, and with the sign that IEEE 754 gives it.
 */
public final class HalfTurns {
  private HalfTurns() {}

  /** Returns the sine. */
  public static double sin(double x) {
    double angle = StrictMath.IEEEremainder(x, 2);
    double mirrored = Math.min(Math.abs(angle), 1 - Math.abs(angle));
    return Math.copySign(StrictMath.sin(Math.PI * mirrored), mirrored == 0 ? x : angle);
  }

  /** Returns the cosine. */
  public static double cos(double x) {
    return sin(0.5 - Math.abs(StrictMath.IEEEremainder(x, 2)));
  }

  /** Returns the tangent. */
  public static double tan(double x) {
    return sin(x) / cos(x);
  }
}
