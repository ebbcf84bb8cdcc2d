package dev.opdef.standard.math;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is NaN. */
@Op(name = "isnan")
@Example(
    value = "%r = math.isnan %a : vector<4xf32>",
    given = "[1, 0, -inf, nan]",
    gives = "[false, false, false, true]")
public interface IsNaNOp extends ClassificationOp {
  @Evaluate
  static boolean test(double x) {
    return Double.isNaN(x);
  }
}
