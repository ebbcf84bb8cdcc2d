package dev.opdef.standard.math;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.FloatType;

/** Tells whether a float is finite, and neither zero nor subnormal. */
@Op(name = "isnormal")
@Example(
    value = "%r = math.isnormal %a : vector<4xf32>",
    given = "[1, 0, 1e-40, inf]",
    gives = "[true, false, false, false]")
public interface IsNormalOp extends ClassificationOp {
  @Evaluate
  static boolean test(double x, @Of("operand") FloatType type) {
    return Scalars.isNormal(x, type);
  }
}
