package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.standard.arith.FloatUnaryOp;

/** The logarithm to the base e. */
@Op(name = "log")
@Group("Powers")
@Describe(member = "operand", as = "The float whose logarithm is taken.")
@Describe(member = "result", as = "Its logarithm: `-inf` at zero, and NaN below it.")
@Example(value = "%r = math.log %a : f64", given = "2", gives = "0.693147")
public interface LogOp extends FloatUnaryOp {
  @Evaluate
  static double log(double x) {
    return StrictMath.log(x);
  }
}
