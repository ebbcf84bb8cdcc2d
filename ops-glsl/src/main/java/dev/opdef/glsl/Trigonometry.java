package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.NarrowFloatOrVector;

/** Functions of angles, and their inverses. */
public interface Trigonometry {
  /** An angle in degrees, converted to radians. */
  @Op(name = "Radians", opcode = 11)
  @Describe(member = "operand", as = "The angle, in degrees.")
  @Describe(member = "result", as = "`operand * pi / 180`.")
  @Example(
      value = "%y = spirv.GL.Radians %x : vector<3xf32>",
      given = "[0.0, 90.0, -180.0]",
      gives = "[0.0, 1.571, -3.142]")
  interface RadiansOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double radians(double x) {
      return Math.toRadians(x);
    }
  }

  /** An angle in radians, converted to degrees. */
  @Op(name = "Degrees", opcode = 12)
  @Describe(member = "operand", as = "The angle, in radians.")
  @Describe(member = "result", as = "`operand * 180 / pi`.")
  @Example(
      value = "%y = spirv.GL.Degrees %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 28.65, -57.30]")
  interface DegreesOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double degrees(double x) {
      return Math.toDegrees(x);
    }
  }

  /** The angle that has a given sine. */
  @Op(name = "Asin", opcode = 16)
  @Describe(member = "operand", as = "The sine, from -1 to 1.")
  @Describe(member = "result", as = "The angle in radians, from -pi/2 to pi/2.")
  @UndefinedIf("`operand` is less than -1 or greater than 1")
  @Example(
      value = "%y = spirv.GL.Asin %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5236, -1.571]")
  @Example(
      caption = "Outside its domain.",
      value = "%y = spirv.GL.Asin %x : f32",
      given = "1.5",
      gives = "undefined")
  interface AsinOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double asin(double x) {
      Domain.exclude(Math.abs(x) > 1, "the operand is beyond -1 and 1");
      return StrictMath.asin(x);
    }
  }

  /** The angle that has a given cosine. */
  @Op(name = "Acos", opcode = 17)
  @Describe(member = "operand", as = "The cosine, from -1 to 1.")
  @Describe(member = "result", as = "The angle in radians, from 0 to pi.")
  @UndefinedIf("`operand` is less than -1 or greater than 1")
  @Example(
      value = "%y = spirv.GL.Acos %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.571, 1.047, 3.142]")
  interface AcosOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double acos(double x) {
      Domain.exclude(Math.abs(x) > 1, "the operand is beyond -1 and 1");
      return StrictMath.acos(x);
    }
  }

  /** The angle that has a given tangent. */
  @Op(name = "Atan", opcode = 18)
  @Describe(member = "operand", as = "The tangent.")
  @Describe(member = "result", as = "The angle in radians, from -pi/2 to pi/2.")
  @Example(
      value = "%y = spirv.GL.Atan %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4636, -0.7854]")
  interface AtanOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double atan(double x) {
      return StrictMath.atan(x);
    }
  }

  /** The angle of a point, seen from the origin. */
  @Op(name = "Atan2", opcode = 25)
  @Where(is = NarrowFloatOrVector.class)
  @Group("Angles and exponentials")
  @Describe(member = "result", as = "The angle in radians, from -pi to pi.")
  @UndefinedIf("`x` and `y` are both zero")
  @Example(
      value = "%r = spirv.GL.Atan2 %y, %x : f32",
      given = {"1.0", "-1.0"},
      gives = "2.356")
  interface Atan2Op extends FloatFunctionOp {
    /** The point's second coordinate. */
    @Operand
    Value<Type> y();

    /** Its first coordinate, along the axis that angles start from. */
    @Operand
    Value<Type> x();

    @Evaluate
    static double atan2(double y, double x) {
      Domain.exclude(y == 0 && x == 0, "the point is the origin");
      return StrictMath.atan2(y, x);
    }
  }

  /** The hyperbolic sine. */
  @Op(name = "Sinh", opcode = 19)
  @Describe(member = "operand", as = "The hyperbolic angle.")
  @Describe(member = "result", as = "`(exp(operand) - exp(-operand)) / 2`.")
  @Example(
      value = "%y = spirv.GL.Sinh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5211, -1.175]")
  interface SinhOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double sinh(double x) {
      return StrictMath.sinh(x);
    }
  }

  /** The hyperbolic tangent. */
  @Op(name = "Tanh", opcode = 21)
  @Describe(member = "operand", as = "The hyperbolic angle.")
  @Describe(member = "result", as = "`sinh(operand) / cosh(operand)`, from -1 to 1.")
  @Example(
      value = "%y = spirv.GL.Tanh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4621, -0.7616]")
  interface TanhOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double tanh(double x) {
      return StrictMath.tanh(x);
    }
  }

  /** The inverse of the hyperbolic sine. */
  @Op(name = "Asinh", opcode = 22)
  @Describe(member = "operand", as = "The hyperbolic sine.")
  @Describe(member = "result", as = "The hyperbolic angle, with the sign of `operand`.")
  @Example(
      value = "%y = spirv.GL.Asinh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4812, -0.8814]")
  interface AsinhOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double asinh(double x) {
      return Reals.asinh(x);
    }
  }

  /** The inverse of the hyperbolic cosine. */
  @Op(name = "Acosh", opcode = 23)
  @Describe(member = "operand", as = "The hyperbolic cosine, at least 1.")
  @Describe(member = "result", as = "The hyperbolic angle that is not negative.")
  @UndefinedIf("`operand` is less than 1")
  @Example(
      value = "%y = spirv.GL.Acosh %x : vector<3xf32>",
      given = "[1.0, 1.25, 2.0]",
      gives = "[0.0, 0.6931, 1.317]")
  interface AcoshOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double acosh(double x) {
      Domain.exclude(x < 1, "the operand is below 1");
      return Reals.acosh(x);
    }
  }

  /** The inverse of the hyperbolic tangent. */
  @Op(name = "Atanh", opcode = 24)
  @Describe(member = "operand", as = "The hyperbolic tangent, strictly between -1 and 1.")
  @Describe(member = "result", as = "The hyperbolic angle, with the sign of `operand`.")
  @UndefinedIf("the magnitude of `operand` is 1 or more")
  @Example(
      value = "%y = spirv.GL.Atanh %x : vector<3xf32>",
      given = "[0.0, 0.5, -0.6]",
      gives = "[0.0, 0.5493, -0.6931]")
  interface AtanhOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double atanh(double x) {
      Domain.exclude(Math.abs(x) >= 1, "the operand is not between -1 and 1");
      return Reals.atanh(x);
    }
  }
}
