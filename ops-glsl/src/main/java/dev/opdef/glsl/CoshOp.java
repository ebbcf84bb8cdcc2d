package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The hyperbolic cosine. */
@Op(name = "Cosh", opcode = 20)
@Describe(member = "operand", as = "The hyperbolic angle.")
@Describe(member = "result", as = "`(exp(operand) + exp(-operand)) / 2`.")
@Example(
    value = "%y = spirv.GL.Cosh %x : vector<3xf32>",
    given = "[0.0, 0.5, -1.0]",
    gives = "[1.0, 1.128, 1.543]")
public interface CoshOp extends NarrowFloatUnaryOp {
  @Evaluate
  static double cosh(double x) {
    return StrictMath.cosh(x);
  }
}
