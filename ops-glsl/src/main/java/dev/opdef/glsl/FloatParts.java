package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Reals;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.eval.Pointer;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.NumberConditions;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.StructType;
import java.util.List;

/** Functions that split a float in two, or put it together. */
public interface FloatParts {
  /** Splits a float, and gives both parts in a struct. */
  @Group("Common functions")
  @Pure
  @Format("attr-dict $operand `:` type($operand) `->` qualified(type($result))")
  interface SplitToStructOp extends GlOp {
    /** The float to split. */
    @Operand
    @FloatOrVector
    Value<Type> operand();

    /** The two parts. */
    @Result
    Value<StructType> result();
  }

  /** The fraction and the whole part of a float, each with the float's sign. */
  @Op(name = "ModfStruct", opcode = 36)
  @Describe(member = "result", as = "The fraction, and then the whole part.")
  @Example(
      value = "%r = spirv.GL.ModfStruct %x : f32 -> !spirv.struct<(f32, f32)>",
      given = "-2.75",
      gives = "[-0.75, -2.0]")
  interface ModfStructOp extends SplitToStructOp {
    /** By default the result is a struct of two members of the operand's type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return StructType.of(operand().type(), operand().type());
    }

    /** The result is a struct of two members, both of the type of {@code operand}. */
    @Verify
    default void givesTwoFloats(Diagnostics out) {
      Type type = operand().type();
      out.require(
          result().type().memberTypes().equals(List.of(type, type)),
          "result must be a struct of two members of type '%s', but is '%s'",
          type,
          result().type());
    }

    @Evaluate
    static Aggregate split(Tensor x) {
      return Aggregate.of(Splits.fraction(x), Splits.whole(x));
    }
  }

  /** A float's significand, of magnitude from 0.5 up to 1, and its power of two. */
  @Op(name = "FrexpStruct", opcode = 52)
  @RequiresIf(
      when = NumberConditions.ShortExponent.class,
      extensions = Extension.SPV_AMD_GPU_SHADER_INT16)
  @Describe(
      member = "result",
      as =
          "The significand and then the exponent, such that `operand` is `significand * 2^exponent`. Zero gives two zeros.")
  @UndefinedIf("`operand` is an infinity or a NaN")
  @Example(
      value =
          """
      %r = spirv.GL.FrexpStruct %x : vector<3xf32> -> !spirv.struct<(vector<3xf32>, vector<3xi32>)>""",
      given = "[8.0, -0.375, 0.0]",
      gives = "[[0.5, -0.75, 0.0], [4, -1, 0]]")
  interface FrexpStructOp extends SplitToStructOp {
    /** By default the result is a struct of the operand's type and as many 32-bit integers. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return StructType.of(operand().type(), Components.like(operand().type(), IntegerType.I32));
    }

    /**
     * The result is a struct of two members: the type of {@code operand}, and then a 32-bit or
     * 16-bit integer for each of its components.
     */
    @Verify
    default void givesSignificandAndExponent(Diagnostics out) {
      List<Type> members = result().type().memberTypes();
      out.require(members.size() == 2, "result type must be a struct type with two members");
      out.require(
          members.get(0).equals(operand().type()),
          "member zero of the resulting struct type must be the same type as the operand");
      Exponents.require(
          "member one of the resulting struct type", members.get(1), operand().type(), out);
    }

    @Evaluate
    default Aggregate split(Tensor x) {
      return Aggregate.of(Splits.significand(x), Splits.exponent(x, result().type().partType(1)));
    }
  }

  /** Splits a float, gives one part and stores the other. */
  @Group("Common functions")
  @Writes("pointer")
  @AllTypesMatch({"x", "result"})
  @Format("operands attr-dict `:` type(operands)")
  interface SplitToMemoryOp extends GlOp {
    /** The float to split. */
    @Operand
    @FloatOrVector
    Value<Type> x();

    /** Where the second part goes. */
    @Operand
    Value<PointerType> pointer();

    /** The first part. */
    @Result
    @FloatOrVector
    Value<Type> result();
  }

  /** The fraction of a float. Its whole part is stored through the pointer. */
  @Op(name = "Modf", opcode = 35)
  @Describe(member = "pointer", as = "Where the whole part is stored.")
  @Describe(member = "result", as = "The fraction, with the sign of `x`.")
  @Obsolete("Use `spirv.GL.ModfStruct`.")
  @Example(
      value = "%r = spirv.GL.Modf %x, %whole : f32, !spirv.ptr<f32, Function>",
      given = {"-2.75", "0.0"},
      gives = "-0.75")
  @EvaluatedAs(dev.opdef.spirv.opencl.FloatParts.ModfOp.class)
  interface ModfOp extends SplitToMemoryOp {
    /** {@code pointer} leads to the type of {@code x}. */
    @Verify
    default void storesFloat(Diagnostics out) {
      out.require(
          pointer().type().pointeeType().equals(x().type()),
          "pointer must lead to '%s', but is '%s'",
          x().type(),
          pointer().type());
    }
  }

  /** The significand of a float. Its power of two is stored through the pointer. */
  @Op(name = "Frexp", opcode = 51)
  @RequiresIf(
      when = NumberConditions.ShortExponent.class,
      extensions = Extension.SPV_AMD_GPU_SHADER_INT16)
  @UndefinedIf("`x` is an infinity or a NaN")
  @Describe(member = "pointer", as = "Where the exponent is stored.")
  @Describe(member = "result", as = "The significand: zero, or of a magnitude from 0.5 up to 1.")
  @Obsolete("Use `spirv.GL.FrexpStruct`.")
  @Example(
      value = "%r = spirv.GL.Frexp %x, %exponent : f32, !spirv.ptr<i32, Function>",
      given = {"12.0", "0"},
      gives = "0.75")
  interface FrexpOp extends SplitToMemoryOp {
    /** {@code pointer} leads to a 32-bit or 16-bit integer for each component of {@code x}. */
    @Verify
    default void storesExponent(Diagnostics out) {
      Exponents.require("the pointee", pointer().type().pointeeType(), x().type(), out);
    }

    @Evaluate
    default Tensor split(Tensor x, Pointer exponent) {
      exponent.store(Splits.exponent(x, pointer().type().pointeeType()));
      return Splits.significand(x);
    }
  }

  /** A float times two raised to an integer power. */
  @Op(name = "Ldexp", opcode = 53)
  @Group("Common functions")
  @Pure
  @AllTypesMatch({"x", "y"})
  @Format("attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)")
  @UndefinedIf("the product is too large for the type of `y`")
  @UndefinedIf("`exp` is greater than 16 for `f16`, 128 for `f32` or 1024 for `f64`")
  @Example(
      value = "%y = spirv.GL.Ldexp %x : f32, %exponent : i32 -> f32",
      given = {"0.75", "4"},
      gives = "12.0")
  interface LdexpOp extends GlOp {
    /** The significand. */
    @Operand
    @FloatOrVector
    Value<Type> x();

    /** The power of two, read as signed. */
    @Operand
    @IntegerOrVector
    Value<Type> exp();

    /** {@code x * 2^exp}. */
    @Result
    @FloatOrVector
    Value<Type> y();

    /** {@code x} and {@code exp} are both scalars, or are vectors of one length. */
    @Verify
    default void hasExponentForEachComponent(Diagnostics out) {
      out.require(
          Components.isVector(x().type()) == Components.isVector(exp().type()),
          "operands must both be scalars or vectors");
      out.require(
          Components.haveSameShape(x().type(), exp().type()),
          "operands must have the same number of elements");
    }

    @Evaluate
    static double scale(double x, @Signed long power, @Of("y") FloatType type) {
      double product = Reals.scale(x, power);
      Domain.exclude(
          Double.isInfinite(Scalars.round(Reals.scale(0.5, power), type)),
          "the exponent is too large");
      Domain.exclude(
          Double.isFinite(x) && Double.isInfinite(Scalars.round(product, type)),
          "the product is too large");
      return product;
    }
  }
}
