package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.opencl.HalfTurns;

/** Circular and hyperbolic functions, and their inverses. */
public interface Trigonometry {
  /** A circular or hyperbolic function. */
  @Group("Trigonometry")
  interface TrigonometricOp extends FloatOp {}

  /** A function of an angle in half turns, so that whole numbers are exact. */
  @Describe(member = "x", as = "The angle, as a multiple of π.")
  interface HalfTurnsOp extends TrigonometricOp, UnaryOp {}

  /** A function of the direction in which a point lies from the origin. */
  interface DirectionOp extends TrigonometricOp {
    /** The point's height. */
    @Operand
    Value<Type> y();

    /** The point's distance to the right. */
    @Operand
    Value<Type> x();
  }

  /** The sine of an angle in radians. */
  @Op(name = "sin", opcode = 57)
  @Example(
      value = "%r = spirv.CL.sin %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4794, -0.8415]")
  interface SinOp extends TrigonometricOp, AngleOp {
    @Evaluate
    static double sin(double x) {
      return StrictMath.sin(x);
    }
  }

  /** The sine of π times a number. */
  @Op(name = "sinpi", opcode = 60)
  @Example(
      value = "%r = spirv.CL.sinpi %x : vector<3xf32>",
      given = "[0.0, 0.25, -0.75]",
      gives = "[0.0, 0.7071, -0.7071]")
  interface SinpiOp extends HalfTurnsOp {
    @Evaluate
    static double sinpi(double x) {
      return HalfTurns.sin(x);
    }
  }

  /** The cosine of an angle in radians. */
  @Op(name = "cos", opcode = 14)
  @Example(
      value = "%r = spirv.CL.cos %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 0.8776, 0.5403]")
  interface CosOp extends TrigonometricOp, AngleOp {
    @Evaluate
    static double cos(double x) {
      return StrictMath.cos(x);
    }
  }

  /** The cosine of π times a number. */
  @Op(name = "cospi", opcode = 16)
  @Example(
      value = "%r = spirv.CL.cospi %x : vector<3xf32>",
      given = "[0.0, 0.25, -0.75]",
      gives = "[1.0, 0.7071, -0.7071]")
  interface CospiOp extends HalfTurnsOp {
    @Evaluate
    static double cospi(double x) {
      return HalfTurns.cos(x);
    }
  }

  /** The tangent of an angle in radians. */
  @Op(name = "tan", opcode = 62)
  @Example(
      value = "%r = spirv.CL.tan %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5463, -1.557]")
  interface TanOp extends TrigonometricOp, AngleOp {
    @Evaluate
    static double tan(double x) {
      return StrictMath.tan(x);
    }
  }

  /** The tangent of π times a number. */
  @Op(name = "tanpi", opcode = 64)
  @Example(
      value = "%r = spirv.CL.tanpi %x : vector<3xf32>",
      given = "[0.0, 0.25, -0.75]",
      gives = "[0.0, 1.0, 1.0]")
  interface TanpiOp extends HalfTurnsOp {
    @Evaluate
    static double tanpi(double x) {
      return HalfTurns.tan(x);
    }
  }

  /** The sine of an angle in radians. Its cosine is stored through the pointer. */
  @Op(name = "sincos", opcode = 58)
  @Group("Trigonometry")
  @Describe(member = "x", as = "The angle, in radians.")
  @Describe(member = "pointer", as = "Where the cosine goes.")
  @Example(
      value = "%r = spirv.CL.sincos %x, %p : f32, !spirv.ptr<f32, Function>",
      given = {"0.5", "0.0"},
      gives = "0.4794")
  interface SincosOp extends StoresFloatOp {
    @Evaluate
    static Tensor sincos(Tensor x, Pointer cosine) {
      cosine.store(x.withDoubles(i -> StrictMath.cos(x.doubleAt(i))));
      return x.withDoubles(i -> StrictMath.sin(x.doubleAt(i)));
    }
  }

  /** The angle from -π/2 to π/2 that has a given sine. Beyond -1 and 1 it is a NaN. */
  @Op(name = "asin", opcode = 3)
  @Example(
      value = "%r = spirv.CL.asin %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5236, -1.571]")
  interface AsinOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double asin(double x) {
      return StrictMath.asin(x);
    }
  }

  /**
   * The angle that has a given sine, as a multiple of π from -0.5 to 0.5. Beyond -1 and 1 it is a
   * NaN.
   */
  @Op(name = "asinpi", opcode = 5)
  @Example(
      value = "%r = spirv.CL.asinpi %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.1667, -0.5]")
  interface AsinpiOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double asinpi(double x) {
      return StrictMath.asin(x) / Math.PI;
    }
  }

  /** The angle from 0 to π that has a given cosine. Beyond -1 and 1 it is a NaN. */
  @Op(name = "acos", opcode = 0)
  @Example(
      value = "%r = spirv.CL.acos %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.571, 1.047, 3.142]")
  interface AcosOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double acos(double x) {
      return StrictMath.acos(x);
    }
  }

  /**
   * The angle that has a given cosine, as a multiple of π from 0 to 1. Beyond -1 and 1 it is a NaN.
   */
  @Op(name = "acospi", opcode = 2)
  @Example(
      value = "%r = spirv.CL.acospi %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.5, 0.3333, 1.0]")
  interface AcospiOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double acospi(double x) {
      return StrictMath.acos(x) / Math.PI;
    }
  }

  /** The angle from -π/2 to π/2 that has a given tangent. */
  @Op(name = "atan", opcode = 6)
  @Example(
      value = "%r = spirv.CL.atan %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4636, -0.7854]")
  interface AtanOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double atan(double x) {
      return StrictMath.atan(x);
    }
  }

  /** The angle that has a given tangent, as a multiple of π from -0.5 to 0.5. */
  @Op(name = "atanpi", opcode = 9)
  @Example(
      value = "%r = spirv.CL.atanpi %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.1476, -0.25]")
  interface AtanpiOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double atanpi(double x) {
      return StrictMath.atan(x) / Math.PI;
    }
  }

  /** The angle of a point, from -π to π. At the origin it follows the signs of the zeros. */
  @Op(name = "atan2", opcode = 7)
  @Example(
      value = "%r = spirv.CL.atan2 %y, %x : vector<3xf32>",
      given = {"[1.0, 1.0, -1.0]", "[1.0, -1.0, 0.0]"},
      gives = "[0.7854, 2.356, -1.571]")
  interface Atan2Op extends DirectionOp {
    @Evaluate
    static double atan2(double y, double x) {
      return StrictMath.atan2(y, x);
    }
  }

  /** The angle of a point, as a multiple of π from -1 to 1. */
  @Op(name = "atan2pi", opcode = 10)
  @Example(
      value = "%r = spirv.CL.atan2pi %y, %x : vector<3xf32>",
      given = {"[1.0, 1.0, -1.0]", "[1.0, -1.0, 0.0]"},
      gives = "[0.25, 0.75, -0.5]")
  interface Atan2piOp extends DirectionOp {
    @Evaluate
    static double atan2pi(double y, double x) {
      return StrictMath.atan2(y, x) / Math.PI;
    }
  }

  /** The hyperbolic sine. */
  @Op(name = "sinh", opcode = 59)
  @Example(
      value = "%r = spirv.CL.sinh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5211, -1.175]")
  interface SinhOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double sinh(double x) {
      return StrictMath.sinh(x);
    }
  }

  /** The hyperbolic cosine. */
  @Op(name = "cosh", opcode = 15)
  @Example(
      value = "%r = spirv.CL.cosh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 1.128, 1.543]")
  interface CoshOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double cosh(double x) {
      return StrictMath.cosh(x);
    }
  }

  /** The hyperbolic tangent. */
  @Op(name = "tanh", opcode = 63)
  @Example(
      value = "%r = spirv.CL.tanh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4621, -0.7616]")
  interface TanhOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double tanh(double x) {
      return StrictMath.tanh(x);
    }
  }

  /** The inverse of the hyperbolic sine. */
  @Op(name = "asinh", opcode = 4)
  @Example(
      value = "%r = spirv.CL.asinh %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4812, -0.8814]")
  interface AsinhOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double asinh(double x) {
      return Reals.asinh(x);
    }
  }

  /** The inverse of the hyperbolic cosine that is not negative. Below 1 it is a NaN. */
  @Op(name = "acosh", opcode = 1)
  @Example(
      value = "%r = spirv.CL.acosh %x : vector<3xf32>",
      given = "[1.0, 2.0, 0.0]",
      gives = "[0.0, 1.317, nan]")
  interface AcoshOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double acosh(double x) {
      return Reals.acosh(x);
    }
  }

  /** The inverse of the hyperbolic tangent. It is infinite at -1 and 1, and a NaN beyond. */
  @Op(name = "atanh", opcode = 8)
  @Example(
      value = "%r = spirv.CL.atanh %x : vector<3xf32>",
      given = "[0.0, 0.5, 1.0]",
      gives = "[0.0, 0.5493, inf]")
  interface AtanhOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double atanh(double x) {
      return Reals.atanh(x);
    }
  }

  /** Converts an angle from radians to degrees. */
  @Op(name = "degrees", opcode = 96)
  @Example(
      value = "%r = spirv.CL.degrees %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 28.65, -57.3]")
  interface DegreesOp extends TrigonometricOp, AngleOp {
    @Evaluate
    static double degrees(double x) {
      return Math.toDegrees(x);
    }
  }

  /** Converts an angle from degrees to radians. */
  @Op(name = "radians", opcode = 100)
  @Describe(member = "x", as = "The angle, in degrees.")
  @Example(
      value = "%r = spirv.CL.radians %x : vector<3xf32>",
      given = "[0.0, 90.0, -180.0]",
      gives = "[0.0, 1.571, -3.142]")
  interface RadiansOp extends TrigonometricOp, UnaryOp {
    @Evaluate
    static double radians(double x) {
      return Math.toRadians(x);
    }
  }
}
