package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.instruction.FloatArithmetic;
import dev.opdef.spirv.internal.opencl.PointerRules;

/** Signs, limits, remainders and blends of floats. */
public interface CommonFunctions {
  /** A sign, a limit, a remainder or a blend of floats. */
  @Group("Common functions")
  interface CommonOp extends FloatOp {}

  /** The magnitude of a float. */
  @Op(name = "fabs", opcode = 23)
  @Example(
      value = "%r = spirv.CL.fabs %x : vector<3xf32>",
      given = "[2.5, -1.5, -0.0]",
      gives = "[2.5, 1.5, 0.0]")
  interface FAbsOp extends CommonOp, UnaryOp {
    @Evaluate
    static double abs(double x) {
      return Math.abs(x);
    }
  }

  /** The sign of a float, as -1.0 or 1.0. A zero gives itself, and a NaN gives 0.0. */
  @Op(name = "sign", opcode = 103)
  @Example(
      value = "%r = spirv.CL.sign %x : vector<4xf32>",
      given = "[2.5, -1.5, -0.0, nan]",
      gives = "[1.0, -1.0, -0.0, 0.0]")
  interface SignOp extends CommonOp, UnaryOp {
    @Evaluate
    static double sign(double x) {
      return Double.isNaN(x) ? 0 : Math.signum(x);
    }
  }

  /** The greater of two floats. If one is a NaN, the other comes out. */
  @Op(name = "fmax", opcode = 27)
  @Example(
      value = "%r = spirv.CL.fmax %x, %y : vector<3xf32>",
      given = {"[1.0, nan, 3.0]", "2.0"},
      gives = "[2.0, 2.0, 3.0]")
  interface FMaxOp extends CommonOp, PairOp {
    @Evaluate
    static double max(double x, double y) {
      return Reals.maxNumber(x, y);
    }
  }

  /** The lesser of two floats. If one is a NaN, the other comes out. */
  @Op(name = "fmin", opcode = 28)
  @Example(
      value = "%r = spirv.CL.fmin %x, %y : vector<3xf32>",
      given = {"[1.0, nan, 3.0]", "2.0"},
      gives = "[1.0, 2.0, 2.0]")
  interface FMinOp extends CommonOp, PairOp {
    @Evaluate
    static double min(double x, double y) {
      return Reals.minNumber(x, y);
    }
  }

  /** The greater of two floats. */
  @Op(name = "fmax_common", opcode = 97)
  @UndefinedIf("an operand is an infinity or a NaN")
  @Example(
      value = "%r = spirv.CL.fmax_common %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[2.0, 2.0, 3.0]")
  interface FMaxCommonOp extends CommonOp, PairOp {
    @Evaluate
    static double max(double x, double y) {
      Undefined.unless(Double.isFinite(x) && Double.isFinite(y), "an operand is not finite");
      return x < y ? y : x;
    }
  }

  /** The lesser of two floats. */
  @Op(name = "fmin_common", opcode = 98)
  @UndefinedIf("an operand is an infinity or a NaN")
  @Example(
      value = "%r = spirv.CL.fmin_common %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[1.0, 2.0, 2.0]")
  interface FMinCommonOp extends CommonOp, PairOp {
    @Evaluate
    static double min(double x, double y) {
      Undefined.unless(Double.isFinite(x) && Double.isFinite(y), "an operand is not finite");
      return y < x ? y : x;
    }
  }

  /** The float of the greater magnitude. If neither has it, this is {@code fmax}. */
  @Op(name = "maxmag", opcode = 43)
  @Example(
      value = "%r = spirv.CL.maxmag %x, %y : vector<3xf32>",
      given = {"[-3.0, 1.0, -2.0]", "2.0"},
      gives = "[-3.0, 2.0, 2.0]")
  interface MaxmagOp extends CommonOp, PairOp {
    @Evaluate
    static double max(double x, double y) {
      return Math.abs(x) > Math.abs(y) ? x : Math.abs(y) > Math.abs(x) ? y : Reals.maxNumber(x, y);
    }
  }

  /** The float of the lesser magnitude. If neither has it, this is {@code fmin}. */
  @Op(name = "minmag", opcode = 44)
  @Example(
      value = "%r = spirv.CL.minmag %x, %y : vector<3xf32>",
      given = {"[-3.0, 1.0, -2.0]", "2.0"},
      gives = "[2.0, 1.0, -2.0]")
  interface MinmagOp extends CommonOp, PairOp {
    @Evaluate
    static double min(double x, double y) {
      return Math.abs(x) < Math.abs(y) ? x : Math.abs(y) < Math.abs(x) ? y : Reals.minNumber(x, y);
    }
  }

  /** A float, held between two bounds. A NaN gives the lower one. */
  @Op(name = "fclamp", opcode = 95)
  @UndefinedIf("`minval` is greater than `maxval`")
  @Example(
      value = "%r = spirv.CL.fclamp %x, %low, %high : vector<3xf32>",
      given = {"[nan, 0.5, 2.0]", "0.0", "1.0"},
      gives = "[0.0, 0.5, 1.0]")
  interface FClampOp extends CommonOp, ClampOp {
    @Evaluate
    static double clamp(double x, double low, double high) {
      Undefined.unless(!(low > high), "the lower bound is above the upper one");
      return Reals.minNumber(Reals.maxNumber(x, low), high);
    }
  }

  /** The difference of two floats if it is positive, and otherwise zero. */
  @Op(name = "fdim", opcode = 24)
  @Example(
      value = "%r = spirv.CL.fdim %x, %y : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[0.0, 0.0, 1.0]")
  interface FDimOp extends CommonOp, DifferenceOp {
    @Evaluate
    static double excess(double x, double y) {
      return x <= y ? 0 : x - y;
    }
  }

  /**
   * What a division leaves if the quotient is rounded toward zero. It has the dividend's sign, and
   * is a NaN if the divisor is zero.
   */
  @Op(name = "fmod", opcode = 29)
  @Example(
      value = "%r = spirv.CL.fmod %x, %y : vector<3xf32>",
      given = {"[7.0, -7.0, 5.0]", "2.0"},
      gives = "[1.0, -1.0, 1.0]")
  interface FModOp extends CommonOp, DivisionOp {
    @Evaluate
    static double remainder(double x, double y) {
      return x % y;
    }
  }

  /**
   * What a division leaves if the quotient is rounded to the nearest, halves to even. It is a NaN
   * if the divisor is zero.
   */
  @Op(name = "remainder", opcode = 51)
  @Example(
      value = "%r = spirv.CL.remainder %x, %y : vector<3xf32>",
      given = {"[7.0, -7.0, 5.0]", "2.0"},
      gives = "[-1.0, 1.0, 1.0]")
  interface RemainderOp extends CommonOp, DivisionOp {
    @Evaluate
    static double remainder(double x, double y) {
      return StrictMath.IEEEremainder(x, y);
    }
  }

  /** As {@code remainder}, and the low bits of the quotient are stored through the pointer. */
  @Op(name = "remquo", opcode = 52)
  @Group("Common functions")
  @Order({"x", "y"})
  @AllTypesMatch({"x", "y"})
  @Describe(member = "x", as = "The dividend.")
  @Describe(
      member = "pointer",
      as = "Where the quotient's sign goes, with at least seven low bits of its magnitude.")
  @Example(
      value = "%r = spirv.CL.remquo %x, %y, %p : f32, f32, !spirv.ptr<i32, Function>",
      given = {"7.0", "2.0", "0"},
      gives = "-1.0")
  interface RemquoOp extends StoresIntegerOp {
    /** The divisor. */
    @Operand
    @FloatOrVector
    Value<Type> y();

    /** Stores just seven bits, and 0 where the remainder is a NaN. */
    @Evaluate
    default Tensor divide(Tensor x, Tensor y, Pointer quotient) {
      quotient.store(
          x.withLongs(
              PointerRules.integerAt(pointer().type()),
              i -> lowQuotient(x.doubleAt(i), y.doubleAt(i))));
      return x.withDoubles(i -> RemainderOp.remainder(x.doubleAt(i), y.doubleAt(i)));
    }

    private static long lowQuotient(double x, double y) {
      double reduced = x % (128 * y);
      return (long) Math.rint(reduced / y - RemainderOp.remainder(reduced, y) / y) % 128;
    }
  }

  /** A product plus a number, rounded once. */
  @Op(name = "fma", opcode = 26)
  @EvaluatedAs(FloatArithmetic.KhrFmaOp.class)
  @Example(
      value = "%r = spirv.CL.fma %a, %b, %c : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0", "0.5"},
      gives = "[2.5, 4.5, 6.5]")
  interface FmaOp extends CommonOp, MultiplyAddOp {}

  /**
   * A product plus a number, where speed counts for more than accuracy. The device may round the
   * product or not.
   */
  @Op(name = "mad", opcode = 42)
  @EvaluatedAs(FloatArithmetic.KhrFmaOp.class)
  @Example(
      value = "%r = spirv.CL.mad %a, %b, %c : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0", "0.5"},
      gives = "[2.5, 4.5, 6.5]")
  interface MadOp extends CommonOp, MultiplyAddOp {}

  /** The linear blend {@code x + (y - x) * a}. */
  @Op(name = "mix", opcode = 99)
  @UndefinedIf("`a` is not from 0 to 1")
  @Example(
      value = "%r = spirv.CL.mix %x, %y, %a : vector<3xf32>",
      given = {"2.0", "6.0", "[0.0, 0.25, 1.0]"},
      gives = "[2.0, 3.0, 6.0]")
  interface MixOp extends CommonOp {
    /** The value at weight 0. */
    @Operand
    Value<Type> x();

    /** The value at weight 1. */
    @Operand
    Value<Type> y();

    /** The weight. */
    @Operand
    Value<Type> a();

    @Evaluate
    static double mix(double x, double y, double a) {
      Undefined.unless(a >= 0 && a <= 1, "the weight is not from 0 to 1");
      return x + (y - x) * a;
    }
  }

  /** 0.0 below an edge, and 1.0 from there on. */
  @Op(name = "step", opcode = 101)
  @Example(
      value = "%r = spirv.CL.step %edge, %x : vector<3xf32>",
      given = {"2.0", "[1.0, 2.0, 3.0]"},
      gives = "[0.0, 1.0, 1.0]")
  interface StepOp extends CommonOp {
    /** The least number that gives 1.0. */
    @Operand
    Value<Type> edge();

    /** The number to place. */
    @Operand
    Value<Type> x();

    @Evaluate
    static double step(double edge, double x) {
      return x < edge ? 0 : 1;
    }
  }

  /** A cubic ramp from 0.0 to 1.0 between two edges, flat at both. */
  @Op(name = "smoothstep", opcode = 102)
  @UndefinedIf("`edge0` is not below `edge1`, or an operand is a NaN")
  @Example(
      value = "%r = spirv.CL.smoothstep %low, %high, %x : vector<3xf32>",
      given = {"0.0", "4.0", "[-1.0, 1.0, 5.0]"},
      gives = "[0.0, 0.15625, 1.0]")
  interface SmoothstepOp extends CommonOp {
    /** Where the ramp starts. */
    @Operand
    Value<Type> edge0();

    /** Where it ends, which must be above the start. */
    @Operand
    Value<Type> edge1();

    /** The number to place. */
    @Operand
    Value<Type> x();

    @Evaluate
    static double ramp(double low, double high, double x) {
      Undefined.unless(low < high, "the first edge is not below the second");
      Undefined.unless(!Double.isNaN(x), "the operand is a NaN");
      double t = FClampOp.clamp((x - low) / (high - low), 0, 1);
      return t * t * (3 - 2 * t);
    }
  }
}
