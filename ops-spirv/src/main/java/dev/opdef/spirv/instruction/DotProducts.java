package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.AnyFloat;
import dev.opdef.spirv.constraint.FixedVectorOf;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.MatchUpToSign;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UnsignedInBinary;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.PackedVectorFormat;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.IntegerDot;
import dev.opdef.spirv.internal.eval.Products;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.NumberConditions;
import java.util.Optional;

/** Sums of the products of two vectors' components. */
public interface DotProducts {
  /** Multiplies two float vectors component by component, and adds up the products. */
  @Op(name = "Dot", opcode = 148)
  @Group("Arithmetic")
  @Pure
  @AllTypesMatch({"vector1", "vector2"})
  @AllElementTypesMatch({"vector1", "result"})
  @RequiresIf(
      when = NumberConditions.OfBFloat16.class,
      capabilities = Capability.BFLOAT16_DOT_PRODUCT_KHR)
  @BinaryRule(
      value = "the floats must be wider than 8 bits",
      brokenIf = NumberConditions.OfFloat8.class)
  @Format("operands attr-dict `:` type($vector1) `->` type($result)")
  @Example(
      value = "%r = spirv.Dot %a, %b : vector<3xf32> -> f32",
      given = {"[1.0, 2.0, 3.0]", "[4.0, -5.0, 6.0]"},
      gives = "12.0")
  interface DotOp extends SpirvOp {
    /** One vector of factors. */
    @Operand
    @FixedVectorOf(AnyFloat.class)
    Value<VectorType> vector1();

    /** The other vector of factors. */
    @Operand
    @FixedVectorOf(AnyFloat.class)
    Value<VectorType> vector2();

    /** The sum of {@code vector1[i] * vector2[i]}. */
    @Result
    @AnyFloat
    Value<Type> result();

    /** The result has the type of the vectors' components. */
    @Infer
    default Type resultType() {
      return vector1().type().elementType();
    }

    /** Rounds the sum once. */
    @Evaluate
    static double dot(Tensor first, Tensor second) {
      return Products.dot(first.toDoubleArray(), second.toDoubleArray());
    }
  }

  /** Widens the components of two integer vectors, multiplies them and adds up the products. */
  @Group("Arithmetic")
  @Requires(
      capabilities = Capability.DOT_PRODUCT,
      extensions = Extension.SPV_KHR_INTEGER_DOT_PRODUCT,
      since = Version.V1_6)
  @Pure
  @MatchUpToSign({"vector1", "vector2"})
  @RequiresIf(
      when = NumberConditions.PackedVectors.class,
      capabilities = Capability.DOT_PRODUCT_INPUT_4X8_BIT_PACKED)
  @RequiresIf(
      when = NumberConditions.ByteQuads.class,
      capabilities = {Capability.DOT_PRODUCT_INPUT_4X8_BIT, Capability.DOT_PRODUCT_INPUT_ALL})
  @RequiresIf(
      when = NumberConditions.OtherVectors.class,
      capabilities = Capability.DOT_PRODUCT_INPUT_ALL)
  @Format(
      """
      $vector1 `,` $vector2 (`,` $format^)? attr-dict `:`
      shared-type(type($vector1) `,` type($vector2)) `->` type($result)""")
  interface IntegerDotOp extends SpirvOp {
    /** The first vector, which may be packed into a 32-bit integer. */
    @Operand
    @IntegerOrVector
    Value<Type> vector1();

    /** The second vector, given in the same way. */
    @Operand
    @IntegerOrVector
    Value<Type> vector2();

    /** How the vectors are packed, if they are. */
    @Attr
    Optional<PackedVectorFormat> format();

    /** The sum of {@code vector1[i] * vector2[i]}. */
    @Result
    @SpirvInteger
    Value<Type> result();

    /**
     * Operands that are scalars have 32 bits, each of which packs four bytes, and need {@code
     * format}. Vectors take no {@code format}.
     *
     * <p>The result has at least as many bits as a component: 8 for packed operands.
     */
    @Verify
    default void packingFitsOperands(Diagnostics out) {
      Type vector = vector1().type();
      boolean packed = vector instanceof IntegerType;
      out.require(packed || format().isEmpty(), "takes no packed vector format for '%s'", vector);
      out.require(
          !packed || format().isPresent(), "requires a packed vector format for '%s'", vector);
      out.require(
          !packed || Components.widthOf(vector) == 32,
          "a packed vector must have 32 bits, but is '%s'",
          vector);
      int width = packed ? 8 : Components.widthOf(vector);
      out.require(
          Components.widthOf(result().type()) >= width,
          "result must have at least the %s bits of a component, but is '%s'",
          width,
          result().type());
    }
  }

  /** Adds an integer dot product to an accumulator, stopping at the ends of the result's range. */
  @Order({"vector1", "vector2", "accumulator"})
  @AllTypesMatch({"accumulator", "result"})
  @Format(
      """
      $vector1 `,` $vector2 `,` $accumulator (`,` $format^)? attr-dict `:`
      shared-type(type($vector1) `,` type($vector2)) `->` type($result)""")
  @Describe(member = "result", as = "`accumulator` plus the sum of `vector1[i] * vector2[i]`.")
  @UndefinedIf("the dot product overflows the result's type before `accumulator` is added")
  interface AccumulatingDotOp extends IntegerDotOp {
    /** The value that the product is added to. */
    @Operand
    @SpirvInteger
    Value<Type> accumulator();
  }

  /** Gives the dot product of two signed vectors. */
  @Op(name = "SDot", opcode = 4450)
  @Commutative
  @Example(
      value = "%r = spirv.SDot %a, %b : vector<4xi8> -> i32",
      given = {"[1, 2, -1, 0]", "[3, -1, 2, 9]"},
      gives = "-1")
  @Example(
      caption = "Four bytes packed into each operand.",
      value = "%r = spirv.SDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32")
  interface SDotOp extends IntegerDotOp {
    @Evaluate
    static long dot(Tensor first, Tensor second) {
      return IntegerDot.SIGNED.wrapped(first, second);
    }
  }

  /** Gives the dot product of two unsigned vectors. */
  @Op(name = "UDot", opcode = 4451)
  @Commutative
  @UnsignedInBinary
  @BinaryRule(
      value = "the vectors must not be signed",
      brokenIf = NumberConditions.SignedVectors.class)
  @Example(
      value = "%r = spirv.UDot %a, %b : vector<4xi8> -> i32",
      given = {"[1, 2, -1, 0]", "[3, -1, 2, 9]"},
      gives = "1023")
  @Example(
      caption = "Four bytes packed into each operand.",
      value = "%r = spirv.UDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32")
  interface UDotOp extends IntegerDotOp {
    @Evaluate
    static long dot(Tensor first, Tensor second) {
      return IntegerDot.UNSIGNED.wrapped(first, second);
    }
  }

  /** Gives the dot product of a signed and an unsigned vector. */
  @Op(name = "SUDot", opcode = 4452)
  @BinaryRule(
      value = "the second vector must not be signed",
      brokenIf = NumberConditions.SignedSecondVector.class)
  @Example(
      value = "%r = spirv.SUDot %a, %b : vector<4xi8> -> i32",
      given = {"[1, 2, -1, 0]", "[3, -1, 2, 9]"},
      gives = "511")
  @Example(
      caption = "Four bytes packed into each operand.",
      value = "%r = spirv.SUDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32")
  interface SUDotOp extends IntegerDotOp {
    @Evaluate
    static long dot(Tensor first, Tensor second) {
      return IntegerDot.MIXED.wrapped(first, second);
    }
  }

  /** Adds the dot product of two signed vectors to an accumulator, with signed saturation. */
  @Op(name = "SDotAccSat", opcode = 4453)
  @Example(
      value = "%r = spirv.SDotAccSat %a, %b, %sum : vector<4xi8> -> i32",
      given = {"[1, 2, -1, 0]", "[3, -1, 2, 9]", "-2147483648"},
      gives = "-2147483648")
  @Example(
      caption = "Four bytes packed into each vector.",
      value = "%r = spirv.SDotAccSat %a, %b, %sum, <PackedVectorFormat4x8Bit> : i32 -> i32")
  interface SDotAccSatOp extends AccumulatingDotOp {
    @Evaluate
    static long dot(Tensor first, Tensor second, long sum, @Of("result") int width) {
      return IntegerDot.SIGNED.saturated(first, second, sum, width);
    }
  }

  /** Adds the dot product of two unsigned vectors to an accumulator, with unsigned saturation. */
  @Op(name = "UDotAccSat", opcode = 4454)
  @UnsignedInBinary
  @BinaryRule(
      value = "the vectors must not be signed",
      brokenIf = NumberConditions.SignedVectors.class)
  @Example(
      value = "%r = spirv.UDotAccSat %a, %b, %sum : vector<4xi8> -> i32",
      given = {"[1, 2, -1, 0]", "[3, -1, 2, 9]", "0xFFFFFF00"},
      gives = "0xFFFFFFFF")
  interface UDotAccSatOp extends AccumulatingDotOp {
    @Evaluate
    static long dot(Tensor first, Tensor second, long sum, @Of("result") int width) {
      return IntegerDot.UNSIGNED.saturated(first, second, sum, width);
    }
  }

  /**
   * Adds the dot product of a signed and an unsigned vector to an accumulator, with signed
   * saturation.
   */
  @Op(name = "SUDotAccSat", opcode = 4455)
  @BinaryRule(
      value = "the second vector must not be signed",
      brokenIf = NumberConditions.SignedSecondVector.class)
  @Example(
      value = "%r = spirv.SUDotAccSat %a, %b, %sum : vector<4xi8> -> i32",
      given = {"[1, 2, -1, 0]", "[3, -1, 2, 9]", "2147483600"},
      gives = "2147483647")
  interface SUDotAccSatOp extends AccumulatingDotOp {
    @Evaluate
    static long dot(Tensor first, Tensor second, long sum, @Of("result") int width) {
      return IntegerDot.MIXED.saturated(first, second, sum, width);
    }
  }

  /** Adds the dot product of two vectors of narrow floats to an accumulator. */
  @Group("Arithmetic")
  @Pure
  @AllTypesMatch({"accumulator", "result"})
  interface MixedDotOp extends ValueOp {
    /** One vector of factors. */
    @Operand
    @FixedVectorOf(AnyFloat.class)
    Value<VectorType> vector1();

    /** The other vector of factors. */
    @Operand
    @FixedVectorOf(AnyFloat.class)
    Value<VectorType> vector2();

    /** The value that the product is added to. */
    @Operand
    @AnyFloat
    Value<Type> accumulator();

    /** {@code accumulator} plus the sum of {@code vector1[i] * vector2[i]}. */
    @Result
    @AnyFloat
    Value<Type> result();
  }

  /** Adds the dot product of two pairs of 16-bit floats to a 16-bit float. */
  @Op(name = "VALVE.FDot2MixAcc16", opcode = 6917)
  @Specification(ExtensionPages.VALVE_MIXED_FLOAT_DOT_PRODUCT)
  @Requires(
      capabilities = {
        Capability.DOT_PRODUCT_FLOAT16_ACC_FLOAT16_VALVE,
        Capability.DOT_PRODUCT_BFLOAT16_ACC_VALVE
      })
  @RequiresIf(
      when = NumberConditions.OfBFloat16.class,
      capabilities = Capability.DOT_PRODUCT_BFLOAT16_ACC_VALVE)
  @RequiresIf(
      when = NumberConditions.Float16Vector.class,
      capabilities = Capability.DOT_PRODUCT_FLOAT16_ACC_FLOAT16_VALVE)
  @Example(
      value =
          "%r = spirv.VALVE.FDot2MixAcc16 %a, %b, %sum : vector<2xf16>, vector<2xf16>, f16 -> f16",
      given = {"[1.0, 2.0]", "[3.0, 4.0]", "0.5"},
      gives = "11.5")
  interface ValveFDot2MixAcc16Op extends MixedDotOp {
    /** Rounds the sum once. */
    @Evaluate
    static double accumulate(Tensor first, Tensor second, double sum) {
      return DotOp.dot(first, second) + sum;
    }
  }

  /** Adds the dot product of two pairs of 16-bit floats to a 32-bit float. */
  @Op(name = "VALVE.FDot2MixAcc32", opcode = 6916)
  @Specification(ExtensionPages.VALVE_MIXED_FLOAT_DOT_PRODUCT)
  @Requires(
      capabilities = {
        Capability.DOT_PRODUCT_FLOAT16_ACC_FLOAT32_VALVE,
        Capability.DOT_PRODUCT_BFLOAT16_ACC_VALVE
      })
  @RequiresIf(
      when = NumberConditions.OfBFloat16.class,
      capabilities = Capability.DOT_PRODUCT_BFLOAT16_ACC_VALVE)
  @RequiresIf(
      when = NumberConditions.Float16Vector.class,
      capabilities = Capability.DOT_PRODUCT_FLOAT16_ACC_FLOAT32_VALVE)
  @BinaryRule(
      value = "the result must be an f32",
      brokenIf = NumberConditions.ResultNotFloat32.class)
  @Example(
      value =
          "%r = spirv.VALVE.FDot2MixAcc32 %a, %b, %sum : vector<2xf16>, vector<2xf16>, f32 -> f32",
      given = {"[1.0, 2.0]", "[3.0, 4.0]", "0.5"},
      gives = "11.5")
  @EvaluatedAs(ValveFDot2MixAcc16Op.class)
  interface ValveFDot2MixAcc32Op extends MixedDotOp {}

  /** Adds the dot product of two vectors of four 8-bit floats to a 32-bit float. */
  @Op(name = "VALVE.FDot4MixAcc32", opcode = 6918)
  @Specification(ExtensionPages.VALVE_MIXED_FLOAT_DOT_PRODUCT)
  @Requires(capabilities = Capability.DOT_PRODUCT_FLOAT8_ACC_FLOAT32_VALVE)
  @BinaryRule(
      value = "the result must be an f32",
      brokenIf = NumberConditions.ResultNotFloat32.class)
  @Example(
      value =
          """
      %r = spirv.VALVE.FDot4MixAcc32 %a, %b, %sum : vector<4xf8E5M2>, vector<4xf8E5M2>, f32 -> f32""",
      given = {"[1.0, 2.0, 3.0, 4.0]", "2.0", "0.5"},
      gives = "20.5")
  @EvaluatedAs(ValveFDot2MixAcc16Op.class)
  interface ValveFDot4MixAcc32Op extends MixedDotOp {}
}
