package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.ir.eval.Reals;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.OperandConditions;

/** Powers, roots, logarithms, and the error and gamma functions. */
public interface Exponentials {
  /** A power, a root, a logarithm, or an integral of one. */
  @Group("Powers and logarithms")
  interface ExponentialOp extends FloatOp {}

  /** The number e raised to a power. */
  @Op(name = "exp", opcode = 19)
  @Example(
      value = "%r = spirv.CL.exp %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 1.649, 0.3679]")
  interface ExpOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double exp(double x) {
      return StrictMath.exp(x);
    }
  }

  /** Two raised to a power. */
  @Op(name = "exp2", opcode = 20)
  @Example(
      value = "%r = spirv.CL.exp2 %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 1.414, 0.5]")
  interface Exp2Op extends ExponentialOp, UnaryOp {
    @Evaluate
    static double exp2(double x) {
      return StrictMath.pow(2, x);
    }
  }

  /** Ten raised to a power. */
  @Op(name = "exp10", opcode = 21)
  @Example(
      value = "%r = spirv.CL.exp10 %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[1.0, 3.162, 0.1]")
  interface Exp10Op extends ExponentialOp, UnaryOp {
    @Evaluate
    static double exp10(double x) {
      return StrictMath.pow(10, x);
    }
  }

  /** One less than e raised to a power, with all its digits also near zero. */
  @Op(name = "expm1", opcode = 22)
  @Example(
      value = "%r = spirv.CL.expm1 %x : vector<3xf32>",
      given = "[0.0, 1e-10, 1.0]",
      gives = "[0.0, 1e-10, 1.718]")
  interface Expm1Op extends ExponentialOp, UnaryOp {
    @Evaluate
    static double expm1(double x) {
      return StrictMath.expm1(x);
    }
  }

  /** The natural logarithm. It is minus infinity at zero, and a NaN below. */
  @Op(name = "log", opcode = 37)
  @Example(
      value = "%r = spirv.CL.log %x : vector<3xf32>",
      given = "[2.0, 0.0, -1.0]",
      gives = "[0.6931, -inf, nan]")
  interface LogOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double log(double x) {
      return StrictMath.log(x);
    }
  }

  /** The logarithm to base two. It is minus infinity at zero, and a NaN below. */
  @Op(name = "log2", opcode = 38)
  @Example(
      value = "%r = spirv.CL.log2 %x : vector<3xf32>",
      given = "[1.0, 8.0, 10.0]",
      gives = "[0.0, 3.0, 3.322]")
  interface Log2Op extends ExponentialOp, UnaryOp {
    @Evaluate
    static double log2(double x) {
      return Reals.log2(x);
    }
  }

  /** The logarithm to base ten. It is minus infinity at zero, and a NaN below. */
  @Op(name = "log10", opcode = 39)
  @Example(
      value = "%r = spirv.CL.log10 %x : vector<3xf32>",
      given = "[1.0, 8.0, 100.0]",
      gives = "[0.0, 0.9031, 2.0]")
  interface Log10Op extends ExponentialOp, UnaryOp {
    @Evaluate
    static double log10(double x) {
      return StrictMath.log10(x);
    }
  }

  /** The natural logarithm of one more than a number, with all its digits also near zero. */
  @Op(name = "log1p", opcode = 40)
  @Example(
      value = "%r = spirv.CL.log1p %x : vector<3xf32>",
      given = "[0.0, 1e-10, 1.0]",
      gives = "[0.0, 1e-10, 0.6931]")
  interface Log1pOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double log1p(double x) {
      return StrictMath.log1p(x);
    }
  }

  /** The square root. Of a negative number it is a NaN. */
  @Op(name = "sqrt", opcode = 61)
  @RequiresIf(
      when = OperandConditions.StatedRounding.class,
      capabilities = Capability.ROUNDED_DIVIDE_SQRT_INTEL)
  @Example(
      value = "%r = spirv.CL.sqrt %x : vector<3xf32>",
      given = "[4.0, 2.0, -1.0]",
      gives = "[2.0, 1.414, nan]")
  interface SqrtOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double sqrt(double x) {
      return Math.sqrt(x);
    }
  }

  /** One divided by the square root. Of a negative number it is a NaN. */
  @Op(name = "rsqrt", opcode = 56)
  @Example(
      value = "%r = spirv.CL.rsqrt %x : vector<3xf32>",
      given = "[4.0, 2.0, 0.0]",
      gives = "[0.5, 0.7071, inf]")
  interface RsqrtOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double rsqrt(double x) {
      return 1 / Math.sqrt(x);
    }
  }

  /** The cube root, which has the sign of its argument. */
  @Op(name = "cbrt", opcode = 11)
  @Example(
      value = "%r = spirv.CL.cbrt %x : vector<3xf32>",
      given = "[8.0, 2.0, -27.0]",
      gives = "[2.0, 1.26, -3.0]")
  interface CbrtOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double cbrt(double x) {
      return StrictMath.cbrt(x);
    }
  }

  /** The length of a right triangle's longest side, without overflow on the way. */
  @Op(name = "hypot", opcode = 32)
  @Example(
      value = "%r = spirv.CL.hypot %x, %y : vector<2xf32>",
      given = {"[3.0, 3e+30]", "[4.0, 4e+30]"},
      gives = "[5.0, 5e+30]")
  interface HypotOp extends ExponentialOp, PairOp {
    @Evaluate
    static double hypot(double x, double y) {
      return StrictMath.hypot(x, y);
    }
  }

  /** A number raised to a power. A negative base gives a NaN unless the power is whole. */
  @Op(name = "pow", opcode = 48)
  @Example(
      value = "%r = spirv.CL.pow %x, %y : vector<3xf32>",
      given = {"[2.0, -2.0, -2.0]", "[0.5, 3.0, 0.5]"},
      gives = "[1.414, -8.0, nan]")
  interface PowOp extends ExponentialOp, PowerOp {
    @Evaluate
    static double pow(double x, double y) {
      return Reals.pow(x, y);
    }
  }

  /**
   * A number raised to a power, as {@code exp(y * log(x))}. So a negative base gives a NaN, as do
   * zero or infinity to the power 0, and 1 to an infinite power.
   */
  @Op(name = "powr", opcode = 50)
  @Example(
      value = "%r = spirv.CL.powr %x, %y : vector<3xf32>",
      given = {"[2.0, -2.0, 0.0]", "[0.5, 2.0, 0.0]"},
      gives = "[1.414, nan, nan]")
  interface PowrOp extends ExponentialOp, PowerOp {
    @Evaluate
    static double powr(double x, double y) {
      return Double.isNaN(y * StrictMath.log(x)) ? Double.NaN : Reals.pow(Math.abs(x), y);
    }
  }

  /** A number raised to an integer power. Any number to the power 0 is 1. */
  @Op(name = "pown", opcode = 49)
  @Group("Powers and logarithms")
  @Describe(member = "x", as = "The base.")
  @Describe(member = "n", as = "The exponent, read as signed.")
  @Example(
      value = "%r = spirv.CL.pown %x, %n : vector<2xf32>, vector<2xi32>",
      given = {"[-2.0, 2.0]", "[3, -2]"},
      gives = "[-8.0, 0.25]")
  interface PownOp extends FloatByIntegerOp {
    @Evaluate
    static double pown(double x, @Signed long n) {
      return Reals.pow(x, (double) n);
    }
  }

  /**
   * The root of some degree. It is a NaN for degree 0, and for an even root of a negative number.
   */
  @Op(name = "rootn", opcode = 54)
  @Group("Powers and logarithms")
  @Describe(member = "x", as = "The number whose root is taken.")
  @Describe(member = "n", as = "The degree, read as signed.")
  @Example(
      value = "%r = spirv.CL.rootn %x, %n : vector<2xf32>, vector<2xi32>",
      given = {"[-8.0, 16.0]", "[3, -2]"},
      gives = "[-2.0, 0.25]")
  interface RootnOp extends FloatByIntegerOp {
    @Evaluate
    static double rootn(double x, @Signed long n) {
      if (n == 0 || (x < 0 && n % 2 == 0)) {
        return Double.NaN;
      }
      double magnitude = Reals.pow(Math.abs(x), 1.0 / n);
      return n % 2 == 0 ? magnitude : Math.copySign(magnitude, x);
    }
  }

  /** Gauss's error function. */
  @Op(name = "erf", opcode = 18)
  @Example(
      value = "%r = spirv.CL.erf %x : vector<3xf32>",
      given = "[0.0, 0.5, -1.0]",
      gives = "[0.0, 0.5205, -0.8427]")
  interface ErfOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double erf(double x) {
      return Reals.erf(x);
    }
  }

  /** One minus the error function, with all its digits also where that is tiny. */
  @Op(name = "erfc", opcode = 17)
  @Example(
      value = "%r = spirv.CL.erfc %x : vector<3xf32>",
      given = "[0.0, 0.5, 5.0]",
      gives = "[1.0, 0.4795, 1.537e-12]")
  interface ErfcOp extends ExponentialOp, UnaryOp {
    @Evaluate
    static double erfc(double x) {
      return Reals.erfc(x);
    }
  }

  /**
   * The gamma function, which is {@code (x - 1)!} for a whole number above zero. At a negative
   * whole number it is a NaN.
   */
  @Op(name = "tgamma", opcode = 65)
  @Example("%r = spirv.CL.tgamma %x : f32")
  interface TgammaOp extends ExponentialOp, UnaryOp {}

  /**
   * The natural logarithm of the gamma function's magnitude. It is infinite at zero and at the
   * negative whole numbers.
   */
  @Op(name = "lgamma", opcode = 35)
  @Example("%r = spirv.CL.lgamma %x : f32")
  interface LgammaOp extends ExponentialOp, UnaryOp {}

  /** As {@code lgamma}, and the gamma function's sign is stored through the pointer. */
  @Op(name = "lgamma_r", opcode = 36)
  @Group("Powers and logarithms")
  @Describe(member = "pointer", as = "Where the sign goes, as -1 or 1.")
  @Example("%r = spirv.CL.lgamma_r %x, %p : f32, !spirv.ptr<i32, Function>")
  interface LgammaROp extends StoresIntegerOp {}
}
