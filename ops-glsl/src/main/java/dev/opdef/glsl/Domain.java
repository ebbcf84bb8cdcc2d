package dev.opdef.glsl;

import dev.opdef.ir.eval.Undefined;

/** The operands for which a function is undefined. A NaN fails each test, and so passes through. */
final class Domain {
  private Domain() {}

  static void exclude(boolean outside, String reason) {
    Undefined.unless(!outside, reason);
  }

  static void excludeCrossed(boolean crossed) {
    exclude(crossed, "the lower bound is above the upper one");
  }

  static double positive(double x) {
    exclude(x <= 0, "the operand is not positive");
    return x;
  }
}
