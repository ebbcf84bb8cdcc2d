package dev.opdef.glsl;

import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.rule.Components;

/** The two ways to split each component of a float. */
final class Splits {
  private Splits() {}

  static Tensor whole(Tensor x) {
    return x.withDoubles(i -> Reals.truncate(x.doubleAt(i)));
  }

  static Tensor fraction(Tensor x) {
    return x.withDoubles(i -> Reals.fraction(x.doubleAt(i)));
  }

  static Tensor significand(Tensor x) {
    return x.withDoubles(i -> Math.scalb(x.doubleAt(i), -exponent(x.doubleAt(i))));
  }

  static Tensor exponent(Tensor x, Type type) {
    return x.withLongs(Components.typeOf(type), i -> exponent(x.doubleAt(i)));
  }

  private static int exponent(double x) {
    Domain.exclude(!Double.isFinite(x), "the operand is an infinity or a NaN");
    return Reals.exponent(x);
  }
}
