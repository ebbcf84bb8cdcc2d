package dev.opdef.standard.internal.arith;

import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;
import dev.opdef.standard.arith.RoundingMode;
import java.util.Optional;

/** How floats get into a narrower type. */
public final class Narrowing {
  /** The exponent of the least scale. */
  private static final int LEAST_EXPONENT = -127;

  private Narrowing() {}

  /** Rounds as a mode says. Without one it is left to the run, which rounds ties to even. */
  public static double round(double value, Optional<RoundingMode> mode, FloatType type) {
    if (mode.isEmpty()) {
      return value;
    }
    return Scalars.round(
        value,
        type,
        switch (mode.get()) {
          case TO_NEAREST_EVEN -> java.math.RoundingMode.HALF_EVEN;
          case DOWNWARD -> java.math.RoundingMode.FLOOR;
          case UPWARD -> java.math.RoundingMode.CEILING;
          case TOWARD_ZERO -> java.math.RoundingMode.DOWN;
          case TO_NEAREST_AWAY -> java.math.RoundingMode.HALF_UP;
        });
  }

  /** Returns the exponent of a scale as {@code f8E8M0FNU} holds it: a power of two, or NaN. */
  public static double powerOfTwo(double scale) {
    double power = Math.scalb(1.0, Math.max(Math.getExponent(scale), LEAST_EXPONENT));
    return Scalars.round(power, FloatType.F8E8M0FNU);
  }
}
