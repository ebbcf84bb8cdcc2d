package dev.opdef.glsl;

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
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;

/** Rounding, signs, limits and blends of floats. */
public interface CommonFunctions {
  /** The nearest whole number. Halves go whichever way the device prefers. */
  @Op(name = "Round", opcode = 1)
  @Example("%y = spirv.GL.Round %x : vector<3xf32>")
  interface RoundOp extends FloatUnaryOp {}

  /** The nearest whole number. Halves go to the even neighbor. */
  @Op(name = "RoundEven", opcode = 2)
  @Example("%y = spirv.GL.RoundEven %x : vector<3xf32>")
  interface RoundEvenOp extends FloatUnaryOp {}

  /** The nearest whole number toward zero. */
  @Op(name = "Trunc", opcode = 3)
  @Example("%y = spirv.GL.Trunc %x : vector<3xf32>")
  interface TruncOp extends FloatUnaryOp {}

  /** The greatest whole number that is not above the argument. */
  @Op(name = "Floor", opcode = 8)
  @Example("%y = spirv.GL.Floor %x : vector<3xf32>")
  interface FloorOp extends FloatUnaryOp {}

  /** The least whole number that is not below the argument. */
  @Op(name = "Ceil", opcode = 9)
  @Example("%y = spirv.GL.Ceil %x : vector<3xf32>")
  interface CeilOp extends FloatUnaryOp {}

  /** The distance of a number above its floor. */
  @Op(name = "Fract", opcode = 10)
  @Example("%y = spirv.GL.Fract %x : vector<3xf32>")
  interface FractOp extends FloatUnaryOp {}

  /** The magnitude of a float. */
  @Op(name = "FAbs", opcode = 4)
  @Example("%y = spirv.GL.FAbs %x : vector<3xf32>")
  interface FAbsOp extends FloatUnaryOp {}

  /** The sign of a float, as -1.0, 0.0 or 1.0. */
  @Op(name = "FSign", opcode = 6)
  @Example("%y = spirv.GL.FSign %x : vector<3xf32>")
  interface FSignOp extends FloatUnaryOp {}

  /** The lesser of two floats. If one is a NaN, either may come out. */
  @Op(name = "FMin", opcode = 37)
  @Example("%r = spirv.GL.FMin %a, %b : vector<3xf32>")
  interface FMinOp extends FloatBinaryOp {}

  /** The greater of two floats. If one is a NaN, either may come out. */
  @Op(name = "FMax", opcode = 40)
  @Example("%r = spirv.GL.FMax %a, %b : vector<3xf32>")
  interface FMaxOp extends FloatBinaryOp {}

  /** The lesser of two floats. If one is a NaN, the other comes out. */
  @Op(name = "NMin", opcode = 79)
  @Example("%r = spirv.GL.NMin %a, %b : vector<3xf32>")
  interface NMinOp extends FloatBinaryOp {}

  /** The greater of two floats. If one is a NaN, the other comes out. */
  @Op(name = "NMax", opcode = 80)
  @Example("%r = spirv.GL.NMax %a, %b : vector<3xf32>")
  interface NMaxOp extends FloatBinaryOp {}

  /**
   * The float x, held between the lower bound y and the upper bound z, as {@code FMax} and {@code
   * FMin} would.
   */
  @Op(name = "FClamp", opcode = 43)
  @Example("%r = spirv.GL.FClamp %x, %y, %z : vector<3xf32>")
  interface FClampOp extends FloatTernaryOp {}

  /**
   * The float x, held between the lower bound y and the upper bound z. A NaN gives the lower bound.
   */
  @Op(name = "NClamp", opcode = 81)
  @Example("%r = spirv.GL.NClamp %x, %y, %z : vector<3xf32>")
  interface NClampOp extends FloatTernaryOp {}

  /** The product of x and y, plus z. Under {@code NoContraction} it counts as one operation. */
  @Op(name = "Fma", opcode = 50)
  @Example("%r = spirv.GL.Fma %x, %y, %z : vector<3xf32>")
  interface FmaOp extends FloatTernaryOp {}

  /** 0.0 below an edge, and 1.0 from there on. */
  @Op(name = "Step", opcode = 48)
  @Example("%r = spirv.GL.Step %edge, %x : f32")
  interface StepOp extends FloatFunctionOp {
    /** The edge. */
    @Operand
    Value<Type> edge();

    /** The value to place. */
    @Operand
    Value<Type> x();
  }

  /** A cubic ramp from 0.0 to 1.0 between two edges, flat at both. */
  @Op(name = "SmoothStep", opcode = 49)
  @Example("%r = spirv.GL.SmoothStep %low, %high, %x : f32")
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
  @Example("%r = spirv.GL.FMix %x : f32, %y : f32, %a : f32 -> f32")
  interface FMixOp extends MixOp {}

  /**
   * The integer counterpart of {@code FMix}. The grammar lists it, but the specification reserves
   * it and validators refuse it.
   */
  @Op(name = "IMix", opcode = 47)
  @Where(is = IntegerOrVector.class)
  @Example("%r = spirv.GL.IMix %x : i32, %y : i32, %a : i32 -> i32")
  interface IMixOp extends MixOp {}
}
