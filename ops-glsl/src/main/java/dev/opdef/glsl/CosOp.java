package dev.opdef.glsl;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The cosine of an angle in radians. */
@Op(name = "Cos", opcode = 14)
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
