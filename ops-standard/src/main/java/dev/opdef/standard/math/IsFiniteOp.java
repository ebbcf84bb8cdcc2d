package dev.opdef.standard.math;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is neither infinite nor NaN. */
@Op(name = "isfinite")
@Example(
    value = "%r = math.isfinite %a : vector<4xf32>",
    given = "[1, 0, -inf, nan]",
    gives = "[true, true, false, false]")
public interface IsFiniteOp extends ClassificationOp {
  @Evaluate
  static boolean test(double x) {
    return Double.isFinite(x);
  }
}
