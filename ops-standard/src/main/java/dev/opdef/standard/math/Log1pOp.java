package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** Adds 1 and takes the logarithm to the base e, without losing precision near zero. */
@Op(name = "log1p")
@Group("Powers")
@Describe(member = "operand", as = "What is added to 1.")
@Describe(member = "result", as = "`log(1 + operand)`: `-inf` at -1, and NaN below it.")
@Example(
    value = "%r = math.log1p %a : tensor<?xf32>",
    given = "[1e-10, 1, -1]",
    gives = "[1e-10, 0.6931, -inf]")
public interface Log1pOp extends FloatUnaryOp {
  @Evaluate
  static double log1p(double x) {
    return StrictMath.log1p(x);
  }
}
