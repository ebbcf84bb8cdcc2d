package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;

/** The sine of an angle in radians. */
@Op(name = "Sin", opcode = 13)
@Describe(member = "operand", as = "The angle, in radians.")
@Describe(member = "result", as = "Its sine, from -1 to 1.")
@Example(
    value = "%y = spirv.GL.Sin %x : vector<3xf32>",
    given = "[0.0, 0.5, -1.0]",
    gives = "[0.0, 0.4794, -0.8415]")
public interface SinOp extends NarrowFloatUnaryOp {
  @Evaluate
  static double sin(double x) {
    return StrictMath.sin(x);
  }
}
