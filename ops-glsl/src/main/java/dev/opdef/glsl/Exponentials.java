package dev.opdef.glsl;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.ir.eval.Reals;

/** Powers, roots and logarithms. */
public interface Exponentials {
  /**
   * The first argument raised to the second. The result is undefined for a negative base, and for a
   * zero base unless the power is positive.
   */
  @Op(name = "Pow", opcode = 26)
  @Example(
      value = "%r = spirv.GL.Pow %a, %b : vector<3xf32>",
      given = {"[2.0, 9.0, 0.0]", "[-2.0, 0.5, 3.0]"},
      gives = "[0.25, 3.0, 0.0]")
  interface PowOp extends NarrowFloatBinaryOp {
    @Evaluate
    static double pow(double base, double power) {
      Domain.exclude(base < 0, "the base is negative");
      Domain.exclude(base == 0 && power <= 0, "the base is zero, and the power is not positive");
      return Reals.pow(base, power);
    }
  }

  /** Two raised to a power. */
  @Op(name = "Exp2", opcode = 29)
  @Example(
      value = "%y = spirv.GL.Exp2 %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 1.414, 0.5]")
  interface Exp2Op extends NarrowFloatUnaryOp {
    @Evaluate
    static double exp2(double x) {
      return StrictMath.pow(2, x);
    }
  }

  /** The natural logarithm of a positive number. */
  @Op(name = "Log", opcode = 28)
  @Example(
      value = "%y = spirv.GL.Log %x : vector<3xf32>",
      given = "[1.0, 2.0, 0.1]",
      gives = "[0.0, 0.6931, -2.303]")
  interface LogOp extends NarrowFloatUnaryOp {
    @Evaluate
    static double log(double x) {
      return StrictMath.log(Domain.positive(x));
    }
  }

  /** The logarithm to base two of a positive number. */
  @Op(name = "Log2", opcode = 30)
  @Example(
      value = "%y = spirv.GL.Log2 %x : vector<3xf32>",
      given = "[1.0, 8.0, 0.1]",
      gives = "[0.0, 3.0, -3.322]")
  interface Log2Op extends NarrowFloatUnaryOp {
    @Evaluate
    static double log2(double x) {
      return Reals.log2(Domain.positive(x));
    }
  }

  /** The square root of a number that is not negative. */
  @Op(name = "Sqrt", opcode = 31)
  @Group("Angles and exponentials")
  @Example(
      value = "%y = spirv.GL.Sqrt %x : vector<3xf32>",
      given = "[0.0, 2.0, 9.0]",
      gives = "[0.0, 1.414, 3.0]")
  @Example(value = "%y = spirv.GL.Sqrt %x : f32", given = "-1.0", gives = "undefined")
  interface SqrtOp extends FloatUnaryOp {
    @Evaluate
    static double sqrt(double x) {
      Domain.exclude(x < 0, "the operand is negative");
      return Math.sqrt(x);
    }
  }

  /** One divided by the square root of a positive number. */
  @Op(name = "InverseSqrt", opcode = 32)
  @Group("Angles and exponentials")
  @Example(
      value = "%y = spirv.GL.InverseSqrt %x : vector<3xf32>",
      given = "[0.25, 2.0, 16.0]",
      gives = "[2.0, 0.7071, 0.25]")
  interface InverseSqrtOp extends FloatUnaryOp {
    @Evaluate
    static double inverseSqrt(double x) {
      return 1 / Math.sqrt(Domain.positive(x));
    }
  }
}
