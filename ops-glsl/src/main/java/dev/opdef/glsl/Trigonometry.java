package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.NarrowFloatOrVector;

/** Functions of angles, and their inverses. */
public interface Trigonometry {
  /** An angle in degrees, converted to radians. */
  @Op(name = "Radians", opcode = 11)
  @Example("%y = spirv.GL.Radians %x : vector<3xf16>")
  interface RadiansOp extends NarrowFloatUnaryOp {}

  /** An angle in radians, converted to degrees. */
  @Op(name = "Degrees", opcode = 12)
  @Example("%y = spirv.GL.Degrees %x : vector<3xf16>")
  interface DegreesOp extends NarrowFloatUnaryOp {}

  /**
   * The angle from -pi/2 to pi/2 that has a given sine. Beyond -1 and 1 the result is undefined.
   */
  @Op(name = "Asin", opcode = 16)
  @Example("%y = spirv.GL.Asin %x : vector<3xf16>")
  interface AsinOp extends NarrowFloatUnaryOp {}

  /** The angle from 0 to pi that has a given cosine. Beyond -1 and 1 the result is undefined. */
  @Op(name = "Acos", opcode = 17)
  @Example("%y = spirv.GL.Acos %x : vector<3xf16>")
  interface AcosOp extends NarrowFloatUnaryOp {}

  /** The angle from -pi/2 to pi/2 that has a given tangent. */
  @Op(name = "Atan", opcode = 18)
  @Example("%y = spirv.GL.Atan %x : vector<3xf16>")
  interface AtanOp extends NarrowFloatUnaryOp {}

  /** The angle of a point, from -pi to pi. At the origin the result is undefined. */
  @Op(name = "Atan2", opcode = 25)
  @Where(is = NarrowFloatOrVector.class)
  @Group("Angles and exponentials")
  @Example("%r = spirv.GL.Atan2 %y, %x : f32")
  interface Atan2Op extends FloatFunctionOp {
    /** The point's height. */
    @Operand
    Value<Type> y();

    /** Its place along the axis that angles start from. */
    @Operand
    Value<Type> x();
  }

  /** The hyperbolic sine. */
  @Op(name = "Sinh", opcode = 19)
  @Example("%y = spirv.GL.Sinh %x : vector<3xf16>")
  interface SinhOp extends NarrowFloatUnaryOp {}

  /** The hyperbolic tangent. */
  @Op(name = "Tanh", opcode = 21)
  @Example("%y = spirv.GL.Tanh %x : vector<3xf16>")
  interface TanhOp extends NarrowFloatUnaryOp {}

  /** The inverse of the hyperbolic sine. */
  @Op(name = "Asinh", opcode = 22)
  @Example("%y = spirv.GL.Asinh %x : vector<3xf16>")
  interface AsinhOp extends NarrowFloatUnaryOp {}

  /** The inverse of the hyperbolic cosine that is not negative. Below 1 the result is undefined. */
  @Op(name = "Acosh", opcode = 23)
  @Example("%y = spirv.GL.Acosh %x : vector<3xf16>")
  interface AcoshOp extends NarrowFloatUnaryOp {}

  /** The inverse of the hyperbolic tangent. It is defined strictly between -1 and 1. */
  @Op(name = "Atanh", opcode = 24)
  @Example("%y = spirv.GL.Atanh %x : vector<3xf16>")
  interface AtanhOp extends NarrowFloatUnaryOp {}
}
