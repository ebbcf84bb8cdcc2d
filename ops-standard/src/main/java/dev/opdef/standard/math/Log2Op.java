package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The logarithm to the base 2. */
@Op(name = "log2")
@Group("Powers")
@Describe(member = "operand", as = "The float whose logarithm is taken.")
@Describe(member = "result", as = "Its logarithm: `-inf` at zero, and NaN below it.")
@Example(
    value = "%r = math.log2 %a : vector<4xf32>",
    given = "[8, 0.5, 0, -1]",
    gives = "[3, -1, -inf, nan]")
public interface Log2Op extends FloatUnaryOp {
  @Evaluate
  static double log2(double x) {
    return Reals.log2(x);
  }
}
