package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The tangent of an angle in radians. */
@Op(name = "Tan", opcode = 15)
@Describe(member = "operand", as = "The angle, in radians.")
@Describe(member = "result", as = "Its sine divided by its cosine.")
@Example(
    value = "%y = spirv.GL.Tan %x : vector<3xf32>",
    given = "[0.0, 0.5, -1.0]",
    gives = "[0.0, 0.5463, -1.557]")
public interface TanOp extends NarrowFloatUnaryOp {
  @Evaluate
  static double tan(double x) {
    return StrictMath.tan(x);
  }
}
