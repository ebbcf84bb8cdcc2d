package dev.opdef.glsl;

import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.Type;

/** The two ways to split each component of a float. */
final class Splits {
  /** Scaled up by so many bits, no double is subnormal. */
  private static final int SUBNORMAL_BITS = 52;

  private Splits() {}

  static Tensor whole(Tensor x) {
    return Vectors.like(x, i -> Reals.truncate(x.doubleAt(i)));
  }

  static Tensor fraction(Tensor x) {
    return Vectors.like(x, i -> fraction(x.doubleAt(i)));
  }

  private static double fraction(double x) {
    return Double.isInfinite(x) ? Math.copySign(0, x) : x % 1;
  }

  static Tensor significand(Tensor x) {
    return Vectors.like(x, i -> Math.scalb(x.doubleAt(i), -exponent(x.doubleAt(i))));
  }

  static Tensor exponent(Tensor x, Type type) {
    TensorBuffer exponents = TensorBuffer.zeros(type, x.shape());
    for (int i = 0; i < x.size(); i++) {
      exponents.setLong(i, exponent(x.doubleAt(i)));
    }
    return exponents.finish();
  }

  private static int exponent(double x) {
    Domain.exclude(!Double.isFinite(x), "the operand is an infinity or a NaN");
    int raised = Math.abs(x) < Double.MIN_NORMAL ? SUBNORMAL_BITS : 0;
    return x == 0 ? 0 : Math.getExponent(Math.scalb(x, raised)) + 1 - raised;
  }
}
