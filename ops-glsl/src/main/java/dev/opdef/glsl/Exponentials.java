package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.eval.Reals;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.OperandConditions;

/** Powers, roots and logarithms. */
public interface Exponentials {
  /** Raises a float to a power. */
  @Op(name = "Pow", opcode = 26)
  @Describe(member = "lhs", as = "The base.")
  @Describe(member = "rhs", as = "The exponent.")
  @Describe(member = "result", as = "`lhs` to the power of `rhs`.")
  @UndefinedIf("`lhs` is negative")
  @UndefinedIf("`lhs` is zero and `rhs` is not positive")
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
  @Describe(member = "operand", as = "The exponent.")
  @Describe(member = "result", as = "2 to the power of `operand`.")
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
  @Describe(member = "operand", as = "A float above zero.")
  @Describe(member = "result", as = "The power to which e must be raised to give `operand`.")
  @UndefinedIf("`operand` is zero or negative")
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
  @Describe(member = "operand", as = "A float above zero.")
  @Describe(member = "result", as = "The power to which 2 must be raised to give `operand`.")
  @UndefinedIf("`operand` is zero or negative")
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
  @RequiresIf(
      when = OperandConditions.StatedRounding.class,
      capabilities = Capability.ROUNDED_DIVIDE_SQRT_INTEL)
  @Describe(member = "operand", as = "A float that is not negative.")
  @Describe(member = "result", as = "The root that is not negative.")
  @UndefinedIf("`operand` is negative")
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
  @Describe(member = "operand", as = "A float above zero.")
  @UndefinedIf("`operand` is zero or negative")
  @Describe(member = "result", as = "`1 / sqrt(operand)`.")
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
