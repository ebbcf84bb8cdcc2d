package dev.opdef.standard.math;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;
import dev.opdef.standard.arith.FloatUnaryOp;

/** One minus Gauss's error function, without losing precision for large operands. */
@Op(name = "erfc")
@Group("Powers")
@Describe(member = "operand", as = "Where the function is taken.")
@Describe(member = "result", as = "`1 - erf(operand)`, from 0 to 2.")
@Example(
    value = "%r = math.erfc %a : tensor<?xf32>",
    given = "[0, 1, 5]",
    gives = "[1, 0.1573, 1.537e-12]")
public interface ErfcOp extends FloatUnaryOp {
  @Evaluate
  static double erfc(double x) {
    return Reals.erfc(x);
  }
}
