package dev.opdef.standard.internal.arith;

import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;

/** Changes the sign in the bits of a float, so that a NaN keeps its payload. */
public final class SignBits {
  private SignBits() {}

  public static long flipped(long bits, FloatType type) {
    return copied(bits, ~bits, type);
  }

  /** Returns one float with the sign of another. */
  public static long copied(long magnitude, long sign, FloatType type) {
    long signBit = 1L << (type.width() - 1);
    if (type == FloatType.F8E8M0FNU) {
      throw Refusal.noMeaning("'%s' has no sign", type);
    }
    // Some formats have one zero, and use the other's bits for their one NaN.
    boolean signless = (magnitude & ~signBit) == 0 && Double.isNaN(Scalars.fromBits(signBit, type));
    return signless ? magnitude : (magnitude & ~signBit) | (sign & signBit);
  }
}
