package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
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
  @Describe(member = "operand", as = "The float to round.")
  @Describe(member = "result", as = "The nearest whole number, as a float.")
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
  @Describe(member = "operand", as = "The float to round.")
  @Describe(member = "result", as = "The nearest whole number, as a float.")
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
  @Describe(member = "operand", as = "The float to round.")
  @Describe(member = "result", as = "`operand` without its fraction.")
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
  @Describe(member = "operand", as = "The float to round.")
  @Describe(member = "result", as = "`operand` rounded down, as a float.")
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
  @Describe(member = "operand", as = "The float to round.")
  @Describe(member = "result", as = "`operand` rounded up, as a float.")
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
  @Describe(member = "operand", as = "The float whose fraction is taken.")
  @Describe(member = "result", as = "`operand - floor(operand)`, which is not negative.")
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
  @Describe(member = "operand", as = "A float of either sign.")
  @Describe(member = "result", as = "`operand` without its sign.")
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
  @Describe(member = "operand", as = "A float of either sign.")
  @Describe(member = "result", as = "-1.0 below zero, 1.0 above it, and 0.0 at it.")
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

  /**
   * The lesser of two floats. Where a NaN may occur, {@code spirv.GL.NMin} gives a certain result.
   */
  @Op(name = "FMin", opcode = 37)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The lesser one, chosen for each component.")
  @UndefinedIf("`lhs` or `rhs` is a NaN: either of the two may come out")
  @Example(
      value = "%r = spirv.GL.FMin %a, %b : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[1.0, 2.0, 2.0]")
  interface FMinOp extends FloatBinaryOp {
    @Evaluate
    static double min(double a, double b) {
      Domain.exclude(Double.isNaN(a) || Double.isNaN(b), "an operand is a NaN");
      return Math.min(a, b);
    }
  }

  /**
   * The greater of two floats. Where a NaN may occur, {@code spirv.GL.NMax} gives a certain result.
   */
  @Op(name = "FMax", opcode = 40)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The greater one, chosen for each component.")
  @UndefinedIf("`lhs` or `rhs` is a NaN: either of the two may come out")
  @Example(
      value = "%r = spirv.GL.FMax %a, %b : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0"},
      gives = "[2.0, 2.0, 3.0]")
  interface FMaxOp extends FloatBinaryOp {
    @Evaluate
    static double max(double a, double b) {
      Domain.exclude(Double.isNaN(a) || Double.isNaN(b), "an operand is a NaN");
      return Math.max(a, b);
    }
  }

  /** The lesser of two floats. If one is a NaN, the other comes out. */
  @Op(name = "NMin", opcode = 79)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The lesser one, chosen for each component.")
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
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The greater one, chosen for each component.")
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
   * Holds a float between two bounds. Where a NaN may occur, {@code spirv.GL.NClamp} gives a
   * certain result.
   */
  @Op(name = "FClamp", opcode = 43)
  @Describe(member = "x", as = "The value to hold in range.")
  @Describe(member = "y", as = "The lower bound.")
  @Describe(member = "z", as = "The upper bound.")
  @Describe(member = "result", as = "`min(max(x, y), z)`.")
  @UndefinedIf("the lower bound `y` is greater than the upper bound `z`")
  @UndefinedIf("an operand is a NaN")
  @Example(
      value = "%r = spirv.GL.FClamp %x, %y, %z : vector<3xf32>",
      given = {"[-1.0, 0.5, 2.0]", "0.0", "1.0"},
      gives = "[0.0, 0.5, 1.0]")
  @Example(
      caption = "Bounds out of order.",
      value = "%r = spirv.GL.FClamp %x, %y, %z : f32",
      given = {"0.5", "1.0", "0.0"},
      gives = "undefined")
  interface FClampOp extends FloatTernaryOp {
    @Evaluate
    static double clamp(double x, double low, double high) {
      Domain.excludeCrossed(low > high);
      return FMinOp.min(FMaxOp.max(x, low), high);
    }
  }

  /** Holds a float between two bounds, and turns a NaN into the lower one. */
  @Op(name = "NClamp", opcode = 81)
  @Describe(member = "x", as = "The value to hold in range.")
  @Describe(member = "y", as = "The lower bound.")
  @Describe(member = "z", as = "The upper bound.")
  @Describe(member = "result", as = "`min(max(x, y), z)`.")
  @UndefinedIf("the lower bound `y` is greater than the upper bound `z`")
  @Example(
      value = "%r = spirv.GL.NClamp %x, %y, %z : vector<3xf32>",
      given = {"[nan, 0.5, 2.0]", "0.0", "1.0"},
      gives = "[0.0, 0.5, 1.0]")
  @EvaluatedAs(dev.opdef.spirv.opencl.CommonFunctions.FClampOp.class)
  interface NClampOp extends FloatTernaryOp {}

  /**
   * Multiplies two floats and adds a third. Under the decoration {@code no_contraction} it counts
   * as one operation.
   */
  @Op(name = "Fma", opcode = 50)
  @Describe(member = "x", as = "The first factor.")
  @Describe(member = "y", as = "The second factor.")
  @Describe(member = "z", as = "What is added to the product.")
  @Describe(member = "result", as = "`x * y + z`.")
  @Example(
      value = "%r = spirv.GL.Fma %x, %y, %z : vector<3xf32>",
      given = {"[1.0, 2.0, 3.0]", "2.0", "0.5"},
      gives = "[2.5, 4.5, 6.5]")
  @EvaluatedAs(FloatArithmetic.KhrFmaOp.class)
  interface FmaOp extends FloatTernaryOp {}

  /** 0.0 below an edge, and 1.0 from there on. */
  @Op(name = "Step", opcode = 48)
  @Describe(member = "result", as = "0.0 if `x < edge`, and otherwise 1.0.")
  @Example(
      value = "%r = spirv.GL.Step %edge, %x : f32",
      given = {"0.5", "0.5"},
      gives = "1.0")
  @EvaluatedAs(dev.opdef.spirv.opencl.CommonFunctions.StepOp.class)
  interface StepOp extends FloatFunctionOp {
    /** The least value of {@code x} that gives 1.0. */
    @Operand
    Value<Type> edge();

    /** The value that is compared with the edge. */
    @Operand
    Value<Type> x();
  }

  /** A cubic ramp from 0.0 to 1.0 between two edges, flat at both. */
  @Op(name = "SmoothStep", opcode = 49)
  @Describe(
      member = "result",
      as =
          "`t * t * (3 - 2 * t)`, where `t` is `(x - edge0) / (edge1 - edge0)` held between 0 and 1.")
  @UndefinedIf("`edge0` is not less than `edge1`")
  @Example(
      value = "%r = spirv.GL.SmoothStep %low, %high, %x : f32",
      given = {"0.0", "4.0", "1.0"},
      gives = "0.15625")
  @EvaluatedAs(dev.opdef.spirv.opencl.CommonFunctions.SmoothstepOp.class)
  interface SmoothStepOp extends FloatFunctionOp {
    /** Where the ramp leaves 0.0. */
    @Operand
    Value<Type> edge0();

    /** Where it reaches 1.0. */
    @Operand
    Value<Type> edge1();

    /** The place on the ramp. */
    @Operand
    Value<Type> x();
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

    /** The weight of {@code y}. Outside 0 to 1, the line is extended. */
    @Operand
    Value<Type> a();

    /** {@code x * (1 - a) + y * a}. */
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
