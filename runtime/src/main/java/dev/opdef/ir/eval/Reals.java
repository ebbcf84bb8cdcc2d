package dev.opdef.ir.eval;

/**
 * The functions on floats that {@link StrictMath} lacks, or defines otherwise than IEEE 754. Each
 * is within a few units in the last place of a {@code double}, and gives the same bits on every
 * machine, so a folded constant does not depend on where it was folded.
 */
public final class Reals {
  private static final double LN_2 = 0.6931471805599453;
  private static final double TWO_OVER_ROOT_PI = 1.1283791670955126;

  /** From here on, adding 1 to a square changes nothing. */
  private static final double LARGE = 0x1p28;

  /** Enough terms of the power series of erf, for operands below 1. */
  private static final int SERIES_TERMS = 19;

  /** The trapezoid rule with this step errs by exp(-(π / step)²), which a double cannot show. */
  private static final double STEP = 0.5;

  private static final double[] WEIGHTS = weights(14);

  /** From here on, erfc is less than the least double. */
  private static final double ERFC_VANISHES = 28;

  /** Scaled up by so many bits, no double is subnormal. */
  private static final int SUBNORMAL_BITS = 52;

  private Reals() {}

  private static double[] weights(int count) {
    double[] weights = new double[count];
    for (int n = 0; n < count; n++) {
      weights[n] = StrictMath.exp(-n * n * STEP * STEP);
    }
    weights[0] /= 2;
    return weights;
  }

  /** Returns Gauss's error function. */
  public static double erf(double x) {
    if (Math.abs(x) >= 1) {
      return Math.copySign(1 - erfc(Math.abs(x)), x);
    }
    double sum = 0;
    for (int n = SERIES_TERMS; n > 0; n--) {
      sum = (1.0 / (2 * n + 1) + sum) * (-x * x / n);
    }
    return x * (TWO_OVER_ROOT_PI + TWO_OVER_ROOT_PI * sum);
  }

  /** Returns {@code 1 - erf(x)}, with all its digits also where that is tiny. */
  public static double erfc(double x) {
    if (x < STEP) {
      return 1 - erf(x);
    } else if (x >= ERFC_VANISHES) {
      return 0;
    }
    // The integral of x exp(-x² - t²) / (π (x² + t²)) over all t, less the share of its poles.
    double square = x * x;
    double sum = 0;
    for (int n = WEIGHTS.length - 1; n >= 0; n--) {
      sum += WEIGHTS[n] / (square + n * n * STEP * STEP);
    }
    double scaled = x * sum * (2 * STEP / Math.PI);
    double lostFromSquare = Math.fma(x, x, -square);
    double poles = x < Math.PI / STEP ? 2 / StrictMath.expm1(2 * Math.PI / STEP * x) : 0;
    return (scaled - scaled * lostFromSquare) * StrictMath.exp(-square) - poles;
  }

  /** Returns the number that has a given hyperbolic sine. */
  public static double asinh(double x) {
    double a = Math.abs(x);
    return Math.copySign(
        a >= LARGE
            ? StrictMath.log(a) + LN_2
            : StrictMath.log1p(a + a * a / (1 + Math.sqrt(1 + a * a))),
        x);
  }

  /** Returns the number, zero or above, that has a given hyperbolic cosine. Below 1 it is NaN. */
  public static double acosh(double x) {
    if (x < 1) {
      return Double.NaN;
    }
    double t = x - 1;
    return x >= LARGE ? StrictMath.log(x) + LN_2 : StrictMath.log1p(t + Math.sqrt(t * (t + 2)));
  }

  /** Returns the number that has a given hyperbolic tangent. Beyond -1 and 1 it is NaN. */
  public static double atanh(double x) {
    double a = Math.abs(x);
    return a > 1 ? Double.NaN : Math.copySign(StrictMath.log1p(2 * a / (1 - a)) / 2, x);
  }

  /** Returns the logarithm to the base 2, which is exact for a power of two. */
  public static double log2(double x) {
    if (!(x > 0 && Double.isFinite(x))) {
      return StrictMath.log(x);
    }
    int nearest = (int) Math.rint(StrictMath.log(x) / LN_2);
    return nearest + StrictMath.log(Math.scalb(x, -nearest)) / LN_2;
  }

  /** Returns a power. Unlike in Java, 1 to any power is 1, and so is -1 to an infinite one. */
  public static double pow(double base, double exponent) {
    return base == 1 || (base == -1 && Double.isInfinite(exponent))
        ? 1
        : StrictMath.pow(base, exponent);
  }

  /** Returns the whole part of a number, with its sign. */
  public static double truncate(double x) {
    return x < 0 ? Math.ceil(x) : Math.floor(x);
  }

  /**
   * Returns the nearest whole number, ties away from zero. {@link Math#rint} takes the even one.
   */
  public static double roundAway(double x) {
    double whole = truncate(x);
    return Math.abs(x - whole) >= 0.5 ? whole + Math.signum(x) : whole;
  }

  /** Returns what a number has beyond its whole part, with its sign. Of an infinity it is zero. */
  public static double fraction(double x) {
    return Double.isInfinite(x) ? Math.copySign(0, x) : x % 1;
  }

  /**
   * Returns the power of two by which a number differs from one of a magnitude from 0.5 up to 1. Of
   * a zero, an infinity or a NaN it is 0.
   */
  public static int exponent(double x) {
    if (x == 0 || !Double.isFinite(x)) {
      return 0;
    }
    int raised = Math.abs(x) < Double.MIN_NORMAL ? SUBNORMAL_BITS : 0;
    return Math.getExponent(Math.scalb(x, raised)) + 1 - raised;
  }

  /** Returns a number times two to a power of any size. */
  public static double scale(double x, long power) {
    return Math.scalb(x, (int) Math.max(Short.MIN_VALUE, Math.min(power, Short.MAX_VALUE)));
  }

  /** Returns the lesser number, and passes over a NaN. {@link Math#min} passes it on. */
  public static double minNumber(double a, double b) {
    return Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.min(a, b);
  }

  /** Returns the greater number, and passes over a NaN. {@link Math#max} passes it on. */
  public static double maxNumber(double a, double b) {
    return Double.isNaN(a) ? b : Double.isNaN(b) ? a : Math.max(a, b);
  }
}
