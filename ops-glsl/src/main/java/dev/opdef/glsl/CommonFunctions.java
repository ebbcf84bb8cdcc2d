package dev.opdef.glsl;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.instruction.FloatArithmetic;

/** Rounding, signs, limits and blends of floats. */
public interface CommonFunctions {
  /** The nearest whole number. Halves go whichever way the device prefers. */
  @Op(name = "Round", opcode = 1)
  @Example(
      value = "%y = spirv.GL.Round %x : vector<3xf32>",
      given = "[2.25, -1.75, 0.75]",
      gives = "[2.0, -2.0, 1.0]")
  interface RoundOp extends FloatUnaryOp {
    /** Halves go to the even neighbor here. */
    @Evaluate
    static double round(double x) {
      return Math.rint(x);
    }
  }

  /** The nearest whole number. Halves go to the even neighbor. */
  @Op(name = "RoundEven", opcode = 2)
  @Example(
      value = "%y = spirv.GL.RoundEven %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[2.0, -2.0, 1.0]")
  interface RoundEvenOp extends FloatUnaryOp {
    @Evaluate
    static double round(double x) {
      return Math.rint(x);
    }
  }

  /** The nearest whole number toward zero. */
  @Op(name = "Trunc", opcode = 3)
  @Example(
      value = "%y = spirv.GL.Trunc %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[2.0, -1.0, 0.0]")
  interface TruncOp extends FloatUnaryOp {
    @Evaluate
    static double truncate(double x) {
      return Reals.truncate(x);
    }
  }

  /** The greatest whole number that is not above the argument. */
  @Op(name = "Floor", opcode = 8)
  @Example(
      value = "%y = spirv.GL.Floor %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[2.0, -2.0, 0.0]")
  interface FloorOp extends FloatUnaryOp {
    @Evaluate
    static double floor(double x) {
      return Math.floor(x);
    }
  }

  /** The least whole number that is not below the argument. */
  @Op(name = "Ceil", opcode = 9)
  @Example(
      value = "%y = spirv.GL.Ceil %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[3.0, -1.0, 1.0]")
  interface CeilOp extends FloatUnaryOp {
    @Evaluate
    static double ceil(double x) {
      return Math.ceil(x);
    }
  }

  /** The distance of a number above its floor. */
  @Op(name = "Fract", opcode = 10)
  @Example(
      value = "%y = spirv.GL.Fract %x : vector<3xf32>",
      given = "[2.5, -1.25, 3.0]",
      gives = "[0.5, 0.75, 0.0]")
  interface FractOp extends FloatUnaryOp {
    @Evaluate
    static double fract(double x) {
      return x - Math.floor(x);
    }
  }

  /** The magnitude of a float. */
  @Op(name = "FAbs", opcode = 4)
  @Example(
      value = "%y = spirv.GL.FAbs %x : vector<3xf32>",
      given = "[2.5, -1.5, -0.0]",
      gives = "[2.5, 1.5, 0.0]")
  interface FAbsOp extends FloatUnaryOp {
    @Evaluate
    static double abs(double x) {
      return Math.abs(x);
    }
  }

  /** The sign of a float, as -1.0, 0.0 or 1.0. */
  @Op(name = "FSign", opcode = 6)
  @Example(
      value = "%y = spirv.GL.FSign %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.0]",
      gives = "[1.0, -1.0, 0.0]")
  interface FSignOp extends FloatUnaryOp {
    /** A NaN gives zero here. */
    @Evaluate
    static double sign(double x) {
      return x > 0 ? 1 : x < 0 ? -1 : 0;
    }
  }

  /** The lesser of two floats. If one is a NaN, either may come out. */
  @Op(name = "FMin", opcode = 37)
  @Example(
      value = "%r = spirv.GL.FMin %a, %b : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[1.0, 2.0, 2.0]")
  interface FMinOp extends FloatBinaryOp {
    /** A NaN leaves the result undefined. */
    @Evaluate
    static double min(double a, double b) {
      Domain.exclude(Double.isNaN(a) || Double.isNaN(b), "an operand is a NaN");
      return Math.min(a, b);
    }
  }

  /** The greater of two floats. If one is a NaN, either may come out. */
  @Op(name = "FMax", opcode = 40)
  @Example(
      value = "%r = spirv.GL.FMax %a, %b : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[2.0, 2.0, 3.0]")
  interface FMaxOp extends FloatBinaryOp {
    /** A NaN leaves the result undefined. */
    @Evaluate
    static double max(double a, double b) {
      Domain.exclude(Double.isNaN(a) || Double.isNaN(b), "an operand is a NaN");
      return Math.max(a, b);
    }
  }

  /** The lesser of two floats. If one is a NaN, the other comes out. */
  @Op(name = "NMin", opcode = 79)
  @Example(
      value = "%r = spirv.GL.NMin %a, %b : vector<3xf32>",
      given = {"[1.0, nan, 3.0]", "2.0"},
      gives = "[1.0, 2.0, 2.0]")
  interface NMinOp extends FloatBinaryOp {
    @Evaluate
    static double min(double a, double b) {
      return Reals.minNumber(a, b);
    }
  }

  /** The greater of two floats. If one is a NaN, the other comes out. */
  @Op(name = "NMax", opcode = 80)
  @Example(
      value = "%r = spirv.GL.NMax %a, %b : vector<3xf32>",
      given = {"[1.0, nan, 3.0]", "2.0"},
      gives = "[2.0, 2.0, 3.0]")
  interface NMaxOp extends FloatBinaryOp {
    @Evaluate
    static double max(double a, double b) {
      return Reals.maxNumber(a, b);
    }
  }

  /**
   * The float x, held between the lower bound y and the upper bound z, as {@code FMax} and {@code
   * FMin} would.
   */
  @Op(name = "FClamp", opcode = 43)
  @Example(
      value = "%r = spirv.GL.FClamp %x, %y, %z : vector<3xf32>",
      given = {"[-1.0, 0.5, 2.0]", "0.0", "1.0"},
      gives = "[0.0, 0.5, 1.0]")
  interface FClampOp extends FloatTernaryOp {
    /** Is undefined if the bounds are crossed. */
    @Evaluate
    static double clamp(double x, double low, double high) {
      Domain.excludeCrossed(low > high);
      return FMinOp.min(FMaxOp.max(x, low), high);
    }
  }

  /**
   * The float x, held between the lower bound y and the upper bound z. A NaN gives the lower bound.
   */
  @Op(name = "NClamp", opcode = 81)
  @Example(
      value = "%r = spirv.GL.NClamp %x, %y, %z : vector<3xf32>",
      given = {"[nan, 0.5, 2.0]", "0.0", "1.0"},
      gives = "[0.0, 0.5, 1.0]")
  interface NClampOp extends FloatTernaryOp {
    /** Is undefined if the bounds are crossed. */
    @Evaluate
    static double clamp(double x, double low, double high) {
      Domain.excludeCrossed(low > high);
      return Reals.minNumber(Reals.maxNumber(x, low), high);
    }
  }

  /** The product of x and y, plus z. Under {@code NoContraction} it counts as one operation. */
  @Op(name = "Fma", opcode = 50)
  @Example(
      value = "%r = spirv.GL.Fma %x, %y, %z : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0", "0.5"},
      gives = "[2.5, 4.5, 6.5]")
  @EvaluatedAs(FloatArithmetic.KhrFmaOp.class)
  interface FmaOp extends FloatTernaryOp {}

  /** 0.0 below an edge, and 1.0 from there on. */
  @Op(name = "Step", opcode = 48)
  @Example(
      value = "%r = spirv.GL.Step %edge, %x : f32",
      given = {"0.5", "0.5"},
      gives = "1.0")
  interface StepOp extends FloatFunctionOp {
    /** The edge. */
    @Operand
    Value<Type> edge();

    /** The value to place. */
    @Operand
    Value<Type> x();

    @Evaluate
    static double step(double edge, double x) {
      return x < edge ? 0 : 1;
    }
  }

  /** A cubic ramp from 0.0 to 1.0 between two edges, flat at both. */
  @Op(name = "SmoothStep", opcode = 49)
  @Example(
      value = "%r = spirv.GL.SmoothStep %low, %high, %x : f32",
      given = {"0.0", "4.0", "1.0"},
      gives = "0.15625")
  interface SmoothStepOp extends FloatFunctionOp {
    /** Where the ramp starts. */
    @Operand
    Value<Type> edge0();

    /** Where it ends, which must be above the start. */
    @Operand
    Value<Type> edge1();

    /** The value to place. */
    @Operand
    Value<Type> x();

    @Evaluate
    static double ramp(double low, double high, double x) {
      Domain.exclude(low >= high, "the first edge is not below the second");
      double t = FClampOp.clamp((x - low) / (high - low), 0, 1);
      return t * t * (3 - 2 * t);
    }
  }

  /** Blends two values by a weight. */
  @Group("Common functions")
  @Pure
  @AllTypesMatch({"x", "y", "a", "result"})
  @Format("attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)")
  interface MixOp extends GlOp {
    /** The value at weight 0. */
    @Operand
    Value<Type> x();

    /** The value at weight 1. */
    @Operand
    Value<Type> y();

    /** The weight. */
    @Operand
    Value<Type> a();

    /** The blend. */
    @Result
    Value<Type> result();
  }

  /** The linear blend {@code x * (1 - a) + y * a}. */
  @Op(name = "FMix", opcode = 46)
  @Where(is = FloatOrVector.class)
  @Example(
      value = "%r = spirv.GL.FMix %x : f32, %y : f32, %a : f32 -> f32",
      given = {"2.0", "6.0", "0.25"},
      gives = "3.0")
  interface FMixOp extends MixOp {
    @Evaluate
    static double mix(double x, double y, double a) {
      return x * (1 - a) + y * a;
    }
  }

  /**
   * The integer counterpart of {@code FMix}. The grammar lists it, but the specification reserves
   * it and validators refuse it.
   */
  @Op(name = "IMix", opcode = 47)
  @Where(is = IntegerOrVector.class)
  @BinaryRule(
      value = "this instruction is reserved, and may not stand",
      brokenIf = Condition.Always.class)
  @Example("%r = spirv.GL.IMix %x : i32, %y : i32, %a : i32 -> i32")
  interface IMixOp extends MixOp {}
}
