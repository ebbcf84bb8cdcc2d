package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;

/** Powers, roots and logarithms. */
public interface Exponentials {
  /**
   * The first argument raised to the second. The result is undefined for a negative base, and for a
   * zero base unless the power is positive.
   */
  @Op(name = "Pow", opcode = 26)
  @Example("%r = spirv.GL.Pow %a, %b : vector<3xf32>")
  interface PowOp extends NarrowFloatBinaryOp {}

  /** Two raised to a power. */
  @Op(name = "Exp2", opcode = 29)
  @Example("%y = spirv.GL.Exp2 %x : vector<3xf16>")
  interface Exp2Op extends NarrowFloatUnaryOp {}

  /** The natural logarithm of a positive number. */
  @Op(name = "Log", opcode = 28)
  @Example("%y = spirv.GL.Log %x : vector<3xf16>")
  interface LogOp extends NarrowFloatUnaryOp {}

  /** The logarithm to base two of a positive number. */
  @Op(name = "Log2", opcode = 30)
  @Example("%y = spirv.GL.Log2 %x : vector<3xf16>")
  interface Log2Op extends NarrowFloatUnaryOp {}

  /** The square root of a number that is not negative. */
  @Op(name = "Sqrt", opcode = 31)
  @Group("Angles and exponentials")
  @Example("%y = spirv.GL.Sqrt %x : vector<3xf32>")
  interface SqrtOp extends FloatUnaryOp {}

  /** One divided by the square root of a positive number. */
  @Op(name = "InverseSqrt", opcode = 32)
  @Group("Angles and exponentials")
  @Example("%y = spirv.GL.InverseSqrt %x : vector<3xf32>")
  interface InverseSqrtOp extends FloatUnaryOp {}
}
