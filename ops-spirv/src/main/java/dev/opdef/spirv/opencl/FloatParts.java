package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.Int32OrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.internal.opencl.Lanes;
import dev.opdef.spirv.internal.opencl.PointerRules;
import dev.opdef.spirv.rule.Components;
import java.math.RoundingMode;

/** Functions that round a float, take it apart or put it together. */
public interface FloatParts {
  /** Rounds a float to a whole number, and keeps its type and sign. */
  @Group("Rounding and parts of floats")
  @Describe(member = "x", as = "The number to round.")
  interface RoundingOp extends FloatOp, UnaryOp {}

  /** The least whole number that is not below the argument. */
  @Op(name = "ceil", opcode = 12)
  @Example(
      value = "%r = spirv.CL.ceil %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[3.0, -1.0, 1.0]")
  interface CeilOp extends RoundingOp {
    @Evaluate
    static double ceil(double x) {
      return Math.ceil(x);
    }
  }

  /** The greatest whole number that is not above the argument. */
  @Op(name = "floor", opcode = 25)
  @Example(
      value = "%r = spirv.CL.floor %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[2.0, -2.0, 0.0]")
  interface FloorOp extends RoundingOp {
    @Evaluate
    static double floor(double x) {
      return Math.floor(x);
    }
  }

  /** The nearest whole number toward zero. */
  @Op(name = "trunc", opcode = 66)
  @Example(
      value = "%r = spirv.CL.trunc %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[2.0, -1.0, 0.0]")
  interface TruncOp extends RoundingOp {
    @Evaluate
    static double trunc(double x) {
      return Reals.truncate(x);
    }
  }

  /** The nearest whole number. Halves go to the even neighbor. */
  @Op(name = "rint", opcode = 53)
  @Example(
      value = "%r = spirv.CL.rint %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[2.0, -2.0, 1.0]")
  interface RintOp extends RoundingOp {
    @Evaluate
    static double rint(double x) {
      return Math.rint(x);
    }
  }

  /** The nearest whole number. Halves go away from zero. */
  @Op(name = "round", opcode = 55)
  @Example(
      value = "%r = spirv.CL.round %x : vector<3xf32>",
      given = "[2.5, -1.5, 0.75]",
      gives = "[3.0, -2.0, 1.0]")
  interface RoundOp extends RoundingOp {
    @Evaluate
    static double round(double x) {
      return Reals.roundAway(x);
    }
  }

  /**
   * The distance of a number above its floor, always below 1. The floor is stored through the
   * pointer.
   */
  @Op(name = "fract", opcode = 30)
  @Group("Rounding and parts of floats")
  @Describe(member = "x", as = "The number to split.")
  @Describe(member = "pointer", as = "Where the floor goes.")
  @Example(
      value = "%r = spirv.CL.fract %x, %p : f32, !spirv.ptr<f32, Function>",
      given = {"-1.25", "0.0"},
      gives = "0.75")
  interface FractOp extends StoresFloatOp {
    /** An infinity gives a zero of its sign. */
    @Evaluate
    static Tensor split(Tensor x, Pointer floor, @Of("result") FloatType type) {
      double belowOne = Scalars.round(Math.nextDown(1.0), type, RoundingMode.DOWN);
      floor.store(x.withDoubles(i -> Math.floor(x.doubleAt(i))));
      return x.withDoubles(i -> Math.min(aboveFloor(x.doubleAt(i)), belowOne));
    }

    private static double aboveFloor(double x) {
      return x == 0 || Double.isInfinite(x) ? Math.copySign(0, x) : x - Math.floor(x);
    }
  }

  /** The fraction of a number, with its sign. The whole part is stored through the pointer. */
  @Op(name = "modf", opcode = 45)
  @Group("Rounding and parts of floats")
  @Describe(member = "x", as = "The number to split.")
  @Describe(member = "pointer", as = "Where the whole part goes.")
  @Example(
      value = "%r = spirv.CL.modf %x, %p : f32, !spirv.ptr<f32, Function>",
      given = {"-2.75", "0.0"},
      gives = "-0.75")
  interface ModfOp extends StoresFloatOp {
    @Evaluate
    static Tensor split(Tensor x, Pointer whole) {
      whole.store(x.withDoubles(i -> Reals.truncate(x.doubleAt(i))));
      return x.withDoubles(i -> Reals.fraction(x.doubleAt(i)));
    }
  }

  /**
   * A number's significand, of a magnitude from 0.5 up to 1. Its power of two is stored through the
   * pointer. A zero, an infinity or a NaN gives itself, and the power 0.
   */
  @Op(name = "frexp", opcode = 31)
  @Group("Rounding and parts of floats")
  @Describe(member = "x", as = "The number to split.")
  @Describe(member = "pointer", as = "Where the power of two goes.")
  @Example(
      value = "%r = spirv.CL.frexp %x, %p : f32, !spirv.ptr<i32, Function>",
      given = {"12.0", "0"},
      gives = "0.75")
  interface FrexpOp extends StoresIntegerOp {
    @Evaluate
    default Tensor split(Tensor x, Pointer power) {
      power.store(
          x.withLongs(
              PointerRules.integerAt(pointer().type()), i -> Reals.exponent(x.doubleAt(i))));
      return x.withDoubles(i -> Reals.scale(x.doubleAt(i), -Reals.exponent(x.doubleAt(i))));
    }
  }

  /** A number times two raised to an integer power. */
  @Op(name = "ldexp", opcode = 34)
  @Group("Rounding and parts of floats")
  @Describe(member = "x", as = "The number to scale.")
  @Describe(member = "n", as = "The power of two, read as signed.")
  @Example(
      value = "%r = spirv.CL.ldexp %x, %n : vector<2xf32>, vector<2xi32>",
      given = {"[0.75, 3.0]", "[4, -1]"},
      gives = "[12.0, 1.5]")
  interface LdexpOp extends FloatByIntegerOp {
    @Evaluate
    static double ldexp(double x, @Signed long n) {
      return Reals.scale(x, n);
    }
  }

  /** The power of two of a number's leading bit, as a float. Of zero it is minus infinity. */
  @Op(name = "logb", opcode = 41)
  @Group("Rounding and parts of floats")
  @Example(
      value = "%r = spirv.CL.logb %x : vector<3xf32>",
      given = "[12.0, -0.25, 0.0]",
      gives = "[3.0, -2.0, -inf]")
  interface LogbOp extends FloatOp, UnaryOp {
    @Evaluate
    static double logb(double x) {
      return x == 0 || !Double.isFinite(x) ? StrictMath.log(Math.abs(x)) : Reals.exponent(x) - 1;
    }
  }

  /**
   * The power of two of a number's leading bit, as an integer. An infinity gives the greatest
   * integer. What zero and a NaN give depends on the device.
   */
  @Op(name = "ilogb", opcode = 33)
  @Group("Rounding and parts of floats")
  @Pure
  @Format("operands attr-dict `:` type(operands) `->` type($result)")
  @Example(
      value = "%r = spirv.CL.ilogb %x : vector<2xf32> -> vector<2xi32>",
      given = "[12.0, -0.25]",
      gives = "[3, -2]")
  interface IlogbOp extends ClOp {
    /** The number whose power is wanted. */
    @Operand
    @FloatOrVector
    Value<Type> x();

    /** The power, as a signed number. */
    @Result
    @Int32OrVector
    Value<Type> result();

    /** By default the result is an {@code i32} for each component. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Components.like(x().type(), IntegerType.I32);
    }

    /** There is an integer for each float. */
    @Verify
    default void hasIntegerForEachFloat(Diagnostics out) {
      Lanes.requireSameCount(result().type(), x().type(), out);
    }

    /** Is undefined for zero and for a NaN. */
    @Evaluate
    static long power(double x) {
      Undefined.unless(x != 0 && !Double.isNaN(x), "the operand is zero or a NaN");
      return Double.isInfinite(x) ? Integer.MAX_VALUE : Reals.exponent(x) - 1L;
    }
  }

  /** A quiet NaN. */
  @Op(name = "nan", opcode = 46)
  @Group("Rounding and parts of floats")
  @Pure
  @Format("operands attr-dict `:` type(operands) `->` type($result)")
  @Example(value = "%r = spirv.CL.nan %code : i32 -> f32", given = "0", gives = "nan")
  interface NanOp extends ClOp {
    /** Bits that the device may put into the NaN's significand. */
    @Operand
    @IntegerOrVector
    Value<Type> nancode();

    /** The NaN. */
    @Result
    @FloatOrVector
    Value<Type> result();

    /** There is a code as wide as the float for each component. */
    @Verify
    default void hasCodeForEachFloat(Diagnostics out) {
      Lanes.requireSameCountAndWidth(nancode().type(), result().type(), out);
    }

    /** Leaves the code out. */
    @Evaluate
    static double nan(long code) {
      return Double.NaN;
    }
  }

  /** The magnitude of one float with the sign of another. */
  @Op(name = "copysign", opcode = 13)
  @Group("Rounding and parts of floats")
  @Example(
      value = "%r = spirv.CL.copysign %x, %y : vector<2xf32>",
      given = {"[2.0, -3.0]", "[-0.0, 1.0]"},
      gives = "[-2.0, 3.0]")
  interface CopysignOp extends FloatOp {
    /** Gives the magnitude. */
    @Operand
    Value<Type> x();

    /** Gives the sign. */
    @Operand
    Value<Type> y();

    @Evaluate
    @Bits
    static long copySign(@Bits long x, @Bits long y, @Of("result") int width) {
      return Selections.BitselectOp.select(x, y, Scalars.minSigned(width));
    }
  }

  /** The next float of its type, from one number in the direction of another. */
  @Op(name = "nextafter", opcode = 47)
  @Group("Rounding and parts of floats")
  @Example(
      value = "%r = spirv.CL.nextafter %x, %y : vector<3xf32>",
      given = {"[1.0, 1.0, 0.0]", "[2.0, 1.0, -1.0]"},
      gives = "[0x3F800001, 1.0, 0x80000001]")
  interface NextafterOp extends FloatOp {
    /** The number to start from. */
    @Operand
    Value<Type> x();

    /** The number to step toward. It is the result if the two are equal. */
    @Operand
    Value<Type> y();

    @Evaluate
    static double step(double x, double y, @Of("result") FloatType type) {
      RoundingMode onward = y > x ? RoundingMode.CEILING : RoundingMode.FLOOR;
      return Scalars.round(Math.nextAfter(x, y), type, onward);
    }
  }
}
