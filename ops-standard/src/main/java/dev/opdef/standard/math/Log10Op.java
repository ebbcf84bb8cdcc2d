package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The logarithm to the base 10. */
@Op(name = "log10")
@Group("Powers")
@Describe(member = "operand", as = "The float whose logarithm is taken.")
@Describe(member = "result", as = "Its logarithm: `-inf` at zero, and NaN below it.")
@Example(value = "%r = math.log10 %a : f16", given = "1000", gives = "3")
public interface Log10Op extends FloatUnaryOp {
  @Evaluate
  static double log10(double x) {
    return StrictMath.log10(x);
  }
}
