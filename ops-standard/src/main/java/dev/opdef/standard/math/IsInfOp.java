package dev.opdef.standard.math;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** Tells whether a float is an infinity, of either sign. */
@Op(name = "isinf")
@Example(
    value = "%r = math.isinf %a : vector<4xf32>",
    given = "[1, 0, -inf, nan]",
    gives = "[false, false, true, false]")
public interface IsInfOp extends ClassificationOp {
  @Evaluate
  static boolean test(double x) {
    return Double.isInfinite(x);
  }
}
