package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The number e raised to a power. */
@Op(name = "Exp", opcode = 27)
@Describe(member = "operand", as = "The exponent.")
@Describe(member = "result", as = "e to the power of `operand`.")
@Example(
    value = "%y = spirv.GL.Exp %x : vector<3xf32>",
    given = "[0.0, 0.5, -1.0]",
    gives = "[1.0, 1.649, 0.3679]")
public interface ExpOp extends NarrowFloatUnaryOp {
  @Evaluate
  static double exp(double x) {
    return StrictMath.exp(x);
  }
}
