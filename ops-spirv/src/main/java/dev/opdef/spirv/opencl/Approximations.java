package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.ir.eval.Undefined;

/** Functions that give up accuracy for speed. A run gives each its full accuracy. */
public interface Approximations {
  /** A function that need only be right to about ten bits, and may flush subnormals to zero. */
  @Group("Fast approximations")
  interface HalfPrecisionOp extends FloatOp {}

  /**
   * A function as the hardware has it. Its accuracy, and for which arguments it works, depend on
   * the device.
   */
  @Group("Fast approximations")
  interface NativeOp extends FloatOp {}

  /** The sine of an angle, to about ten bits. */
  @Op(name = "half_sin", opcode = 78)
  @UndefinedIf("the magnitude of `x` is above 65,536")
  @Example(
      value = "%r = spirv.CL.half_sin %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4794, -0.8415]")
  interface HalfSinOp extends HalfPrecisionOp, AngleOp {
    @Evaluate
    static double halfSin(double x) {
      return StrictMath.sin(moderate(x));
    }
  }

  /** The cosine of an angle, to about ten bits. */
  @Op(name = "half_cos", opcode = 67)
  @UndefinedIf("the magnitude of `x` is above 65,536")
  @Example(
      value = "%r = spirv.CL.half_cos %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 0.8776, 0.5403]")
  interface HalfCosOp extends HalfPrecisionOp, AngleOp {
    @Evaluate
    static double halfCos(double x) {
      return StrictMath.cos(moderate(x));
    }
  }

  /** The tangent of an angle, to about ten bits. */
  @Op(name = "half_tan", opcode = 80)
  @UndefinedIf("the magnitude of `x` is above 65,536")
  @Example(
      value = "%r = spirv.CL.half_tan %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5463, -1.557]")
  interface HalfTanOp extends HalfPrecisionOp, AngleOp {
    @Evaluate
    static double halfTan(double x) {
      return StrictMath.tan(moderate(x));
    }
  }

  /** The number e raised to a power, to about ten bits. */
  @Op(name = "half_exp", opcode = 69)
  @EvaluatedAs(Exponentials.ExpOp.class)
  @Example(
      value = "%r = spirv.CL.half_exp %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[2.718, 7.389, 54.6]")
  interface HalfExpOp extends HalfPrecisionOp, UnaryOp {}

  /** Two raised to a power, to about ten bits. */
  @Op(name = "half_exp2", opcode = 70)
  @EvaluatedAs(Exponentials.Exp2Op.class)
  @Example(
      value = "%r = spirv.CL.half_exp2 %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[2.0, 4.0, 16.0]")
  interface HalfExp2Op extends HalfPrecisionOp, UnaryOp {}

  /** Ten raised to a power, to about ten bits. */
  @Op(name = "half_exp10", opcode = 71)
  @EvaluatedAs(Exponentials.Exp10Op.class)
  @Example(
      value = "%r = spirv.CL.half_exp10 %x : vector<3xf32>",
      given = "[1.0, 2.0, 3.0]",
      gives = "[10.0, 100.0, 1000.0]")
  interface HalfExp10Op extends HalfPrecisionOp, UnaryOp {}

  /** The natural logarithm, to about ten bits. */
  @Op(name = "half_log", opcode = 72)
  @EvaluatedAs(Exponentials.LogOp.class)
  @Example(
      value = "%r = spirv.CL.half_log %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[0.0, 0.6931, 1.386]")
  interface HalfLogOp extends HalfPrecisionOp, UnaryOp {}

  /** The logarithm to base two, to about ten bits. */
  @Op(name = "half_log2", opcode = 73)
  @EvaluatedAs(Exponentials.Log2Op.class)
  @Example(
      value = "%r = spirv.CL.half_log2 %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[0.0, 1.0, 2.0]")
  interface HalfLog2Op extends HalfPrecisionOp, UnaryOp {}

  /** The logarithm to base ten, to about ten bits. */
  @Op(name = "half_log10", opcode = 74)
  @EvaluatedAs(Exponentials.Log10Op.class)
  @Example(
      value = "%r = spirv.CL.half_log10 %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[0.0, 0.301, 0.6021]")
  interface HalfLog10Op extends HalfPrecisionOp, UnaryOp {}

  /** The square root, to about ten bits. */
  @Op(name = "half_sqrt", opcode = 79)
  @EvaluatedAs(Exponentials.SqrtOp.class)
  @Example(
      value = "%r = spirv.CL.half_sqrt %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[1.0, 1.414, 2.0]")
  interface HalfSqrtOp extends HalfPrecisionOp, UnaryOp {}

  /** One divided by the square root, to about ten bits. */
  @Op(name = "half_rsqrt", opcode = 77)
  @EvaluatedAs(Exponentials.RsqrtOp.class)
  @Example(
      value = "%r = spirv.CL.half_rsqrt %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[1.0, 0.7071, 0.5]")
  interface HalfRsqrtOp extends HalfPrecisionOp, UnaryOp {}

  /** A number that is not negative raised to a power, to about ten bits. */
  @Op(name = "half_powr", opcode = 75)
  @EvaluatedAs(Exponentials.PowrOp.class)
  @Example(
      value = "%r = spirv.CL.half_powr %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 4.0]", "0.5"},
      gives = "[1.0, 1.414, 2.0]")
  interface HalfPowrOp extends HalfPrecisionOp, PowerOp {}

  /** One divided by a number, to about ten bits. */
  @Op(name = "half_recip", opcode = 76)
  @Example(
      value = "%r = spirv.CL.half_recip %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[1.0, 0.5, 0.25]")
  interface HalfRecipOp extends HalfPrecisionOp, UnaryOp {
    @Evaluate
    static double reciprocal(double x) {
      return 1 / x;
    }
  }

  /** The quotient of two floats, to about ten bits. */
  @Op(name = "half_divide", opcode = 68)
  @Example(
      value = "%r = spirv.CL.half_divide %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 4.0]", "8.0"},
      gives = "[0.125, 0.25, 0.5]")
  interface HalfDivideOp extends HalfPrecisionOp, DivisionOp {
    @Evaluate
    static double divide(double x, double y) {
      return x / y;
    }
  }

  /** The sine of an angle, as accurate as the device likes. */
  @Op(name = "native_sin", opcode = 92)
  @EvaluatedAs(Trigonometry.SinOp.class)
  @Example(
      value = "%r = spirv.CL.native_sin %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.4794, -0.8415]")
  interface NativeSinOp extends NativeOp, AngleOp {}

  /** The cosine of an angle, as accurate as the device likes. */
  @Op(name = "native_cos", opcode = 81)
  @EvaluatedAs(Trigonometry.CosOp.class)
  @Example(
      value = "%r = spirv.CL.native_cos %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 0.8776, 0.5403]")
  interface NativeCosOp extends NativeOp, AngleOp {}

  /** The tangent of an angle, as accurate as the device likes. */
  @Op(name = "native_tan", opcode = 94)
  @EvaluatedAs(Trigonometry.TanOp.class)
  @Example(
      value = "%r = spirv.CL.native_tan %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5463, -1.557]")
  interface NativeTanOp extends NativeOp, AngleOp {}

  /** The number e raised to a power, as accurate as the device likes. */
  @Op(name = "native_exp", opcode = 83)
  @EvaluatedAs(Exponentials.ExpOp.class)
  @Example(
      value = "%r = spirv.CL.native_exp %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[2.718, 7.389, 54.6]")
  interface NativeExpOp extends NativeOp, UnaryOp {}

  /** Two raised to a power, as accurate as the device likes. */
  @Op(name = "native_exp2", opcode = 84)
  @EvaluatedAs(Exponentials.Exp2Op.class)
  @Example(
      value = "%r = spirv.CL.native_exp2 %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[2.0, 4.0, 16.0]")
  interface NativeExp2Op extends NativeOp, UnaryOp {}

  /** Ten raised to a power, as accurate as the device likes. */
  @Op(name = "native_exp10", opcode = 85)
  @EvaluatedAs(Exponentials.Exp10Op.class)
  @Example(
      value = "%r = spirv.CL.native_exp10 %x : vector<3xf32>",
      given = "[1.0, 2.0, 3.0]",
      gives = "[10.0, 100.0, 1000.0]")
  interface NativeExp10Op extends NativeOp, UnaryOp {}

  /** The natural logarithm, as accurate as the device likes. */
  @Op(name = "native_log", opcode = 86)
  @EvaluatedAs(Exponentials.LogOp.class)
  @Example(
      value = "%r = spirv.CL.native_log %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[0.0, 0.6931, 1.386]")
  interface NativeLogOp extends NativeOp, UnaryOp {}

  /** The logarithm to base two, as accurate as the device likes. */
  @Op(name = "native_log2", opcode = 87)
  @EvaluatedAs(Exponentials.Log2Op.class)
  @Example(
      value = "%r = spirv.CL.native_log2 %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[0.0, 1.0, 2.0]")
  interface NativeLog2Op extends NativeOp, UnaryOp {}

  /** The logarithm to base ten, as accurate as the device likes. */
  @Op(name = "native_log10", opcode = 88)
  @EvaluatedAs(Exponentials.Log10Op.class)
  @Example(
      value = "%r = spirv.CL.native_log10 %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[0.0, 0.301, 0.6021]")
  interface NativeLog10Op extends NativeOp, UnaryOp {}

  /** The square root, as accurate as the device likes. */
  @Op(name = "native_sqrt", opcode = 93)
  @EvaluatedAs(Exponentials.SqrtOp.class)
  @Example(
      value = "%r = spirv.CL.native_sqrt %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[1.0, 1.414, 2.0]")
  interface NativeSqrtOp extends NativeOp, UnaryOp {}

  /** One divided by the square root, as accurate as the device likes. */
  @Op(name = "native_rsqrt", opcode = 91)
  @EvaluatedAs(Exponentials.RsqrtOp.class)
  @Example(
      value = "%r = spirv.CL.native_rsqrt %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[1.0, 0.7071, 0.5]")
  interface NativeRsqrtOp extends NativeOp, UnaryOp {}

  /** A number that is not negative raised to a power, as accurate as the device likes. */
  @Op(name = "native_powr", opcode = 89)
  @EvaluatedAs(Exponentials.PowrOp.class)
  @Example(
      value = "%r = spirv.CL.native_powr %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 4.0]", "0.5"},
      gives = "[1.0, 1.414, 2.0]")
  interface NativePowrOp extends NativeOp, PowerOp {}

  /** One divided by a number, as accurate as the device likes. */
  @Op(name = "native_recip", opcode = 90)
  @EvaluatedAs(HalfRecipOp.class)
  @Example(
      value = "%r = spirv.CL.native_recip %x : vector<3xf32>",
      given = "[1.0, 2.0, 4.0]",
      gives = "[1.0, 0.5, 0.25]")
  interface NativeRecipOp extends NativeOp, UnaryOp {}

  /** The quotient of two floats, as accurate as the device likes. */
  @Op(name = "native_divide", opcode = 82)
  @EvaluatedAs(HalfDivideOp.class)
  @Example(
      value = "%r = spirv.CL.native_divide %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 4.0]", "8.0"},
      gives = "[0.125, 0.25, 0.5]")
  interface NativeDivideOp extends NativeOp, DivisionOp {}

  private static double moderate(double angle) {
    Undefined.unless(!(Math.abs(angle) > 0x1p16), "the angle is too large");
    return angle;
  }
}
