package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The cosine of an angle in radians. */
@Op(name = "Cos", opcode = 14)
@Describe(member = "operand", as = "The angle, in radians.")
@Describe(member = "result", as = "Its cosine, from -1 to 1.")
@Example(
    value = "%y = spirv.GL.Cos %x : vector<3xf32>",
    given = "[0.0, 0.5, -1.0]",
    gives = "[1.0, 0.8776, 0.5403]")
public interface CosOp extends NarrowFloatUnaryOp {
  @Evaluate
  static double cos(double x) {
    return StrictMath.cos(x);
  }
}
