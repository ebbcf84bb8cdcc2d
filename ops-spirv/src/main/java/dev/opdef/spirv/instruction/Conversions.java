package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Encoding;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.BitPattern;
import dev.opdef.spirv.constraint.ConvertibleFloats;
import dev.opdef.spirv.constraint.F32OrVector;
import dev.opdef.spirv.constraint.Int16OrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.IntegerOrVectorOrMatrix;
import dev.opdef.spirv.constraint.MovesNarrowValues;
import dev.opdef.spirv.constraint.Numerical;
import dev.opdef.spirv.constraint.ScalarOrVectorOf;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.TakesAddresses;
import dev.opdef.spirv.constraint.UnsignedInBinary;
import dev.opdef.spirv.constraint.UnsignedInteger;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.FloatArithmetic.FloatUnaryOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.Conversion;
import dev.opdef.spirv.internal.eval.Whole;
import dev.opdef.spirv.internal.instruction.ExplicitCastEncoding;
import dev.opdef.spirv.internal.instruction.Pointers;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.PointerConditions;
import dev.opdef.spirv.type.PointerLikeType;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/** Conversions between types of numbers and of pointers. */
public interface Conversions {
  /** Turns a value into one of another type. */
  @Group("Conversions")
  @Pure
  @Format("$operand attr-dict `:` type($operand) `to` qualified(type($result))")
  interface CastOp extends SpirvOp {
    /** The value to convert. */
    @Operand
    Value<Type> operand();

    /** The converted value. */
    @Result
    Value<?> result();
  }

  /** Converts numbers, component by component. */
  @SameOperandsAndResultShape
  @RequiresIf(
      when = CooperativeConditions.AccumulatorToFactor.class,
      capabilities = {
        Capability.COOPERATIVE_MATRIX_CONVERSIONS_EXT,
        Capability.COOPERATIVE_MATRIX_CONVERSIONS_NV
      })
  @RequiresIf(
      when = CooperativeConditions.FactorToAccumulator.class,
      capabilities = Capability.COOPERATIVE_MATRIX_CONVERSIONS_EXT)
  @BinaryRule(
      value = "a cooperative vector or matrix converts only to one of the same kind and scope",
      brokenIf = CooperativeConditions.ChangesKind.class)
  @BinaryRule(
      value = "a matrix does not change from one factor of a product to the other",
      brokenIf = CooperativeConditions.SwapsFactors.class)
  interface NumericCastOp extends CastOp {}

  /** Converts floats to integers. */
  @UsableInSpecConstantOp
  @Where(members = "operand", is = ConvertibleFloats.class)
  @Where(members = "result", is = IntegerOrVectorOrMatrix.class)
  @Describe(member = "operand", as = "The float to convert.")
  @Describe(
      member = "result",
      as = "Its whole part, unless the decoration `fp_rounding_mode` rounds in another way.")
  @UndefinedIf(
      "`operand` is a NaN or the result's type cannot hold the number, unless the op is decorated `saturated_conversion`")
  interface FloatToIntegerOp extends NumericCastOp {}

  /** Converts a float to a signed integer, rounding toward zero. */
  @Op(name = "ConvertFToS", opcode = 110)
  @Example(
      value = "%r = spirv.ConvertFToS %a : vector<3xf32> to vector<3xi32>",
      given = "[2.7, -2.7, 0.5]",
      gives = "[2, -2, 0]")
  @Example(value = "%r = spirv.ConvertFToS %a : f32 to i8", given = "128.0", gives = "undefined")
  interface ConvertFToSOp extends FloatToIntegerOp {
    /** Heeds the decorations for rounding and saturation. */
    @Evaluate
    default long convert(double a, @Of("result") int width) {
      return Conversion.of(this).toSigned(a, width);
    }
  }

  /** Converts a float to an unsigned integer, rounding toward zero. */
  @Op(name = "ConvertFToU", opcode = 109)
  @UnsignedInBinary
  @Example(
      value = "%r = spirv.ConvertFToU %a : vector<3xf32> to vector<3xi32>",
      given = "[2.7, -0.5, 2147483648.0]",
      gives = "[2, 0, 0x80000000]")
  interface ConvertFToUOp extends FloatToIntegerOp {
    /** Heeds the decorations for rounding and saturation. */
    @Evaluate
    default long convert(double a, @Of("result") int width) {
      return Conversion.of(this).toUnsigned(a, width);
    }
  }

  /** Converts integers to floats. */
  @UsableInSpecConstantOp
  @Where(members = "operand", is = IntegerOrVectorOrMatrix.class)
  @Where(members = "result", is = ConvertibleFloats.class)
  @Describe(member = "operand", as = "The integer to convert.")
  @Describe(member = "result", as = "The same number, rounded if the float has too few digits.")
  interface IntegerToFloatOp extends NumericCastOp {}

  /** Converts an integer, read as signed, to a float. */
  @Op(name = "ConvertSToF", opcode = 111)
  @Example(value = "%r = spirv.ConvertSToF %a : i32 to f32", given = "-3", gives = "-3.0")
  interface ConvertSToFOp extends IntegerToFloatOp {
    /** Heeds the decorations for rounding and saturation. */
    @Evaluate
    default double convert(long a, @Of("operand") int width, @Of("result") FloatType type) {
      return Conversion.of(this).toFloat(Whole.signed(a, width), type);
    }
  }

  /** Converts an integer, read as unsigned, to a float. */
  @Op(name = "ConvertUToF", opcode = 112)
  @Example(
      value = "%r = spirv.ConvertUToF %a : i32 to f32",
      given = "0x80000000",
      gives = "2147483648.0")
  interface ConvertUToFOp extends IntegerToFloatOp {
    /** Heeds the decorations for rounding and saturation. */
    @Evaluate
    default double convert(long a, @Of("operand") int width, @Of("result") FloatType type) {
      return Conversion.of(this).toFloat(Whole.unsigned(a, width), type);
    }
  }

  /** Changes the width of integers. */
  @UsableInSpecConstantOp
  @Where(is = IntegerOrVectorOrMatrix.class)
  @MovesNarrowValues
  @Describe(member = "operand", as = "The integer to resize.")
  interface IntegerResizeOp extends NumericCastOp {
    /** The components of {@code operand} and of {@code result} differ in width. */
    @Verify
    default void changesWidth(Diagnostics out) {
      int width = Components.widthOf(operand().type());
      out.require(
          width != Components.widthOf(result().type()),
          "expected different bit widths for operand type and result type, but both have %s",
          width);
    }
  }

  /** Widens an integer with copies of its sign bit, or cuts off its high bits. */
  @Op(name = "SConvert", opcode = 114)
  @Describe(member = "result", as = "The same signed number, if it fits; otherwise its low bits.")
  @Example(value = "%r = spirv.SConvert %a : i16 to i32", given = "-2", gives = "-2")
  interface SConvertOp extends IntegerResizeOp {
    /** Heeds the decoration for saturation. */
    @Evaluate
    default long convert(@Signed long a, @Of("result") int width) {
      return Conversion.of(this).saturates() ? Whole.clampSigned(BigInteger.valueOf(a), width) : a;
    }
  }

  /** Widens an integer with zeros, or cuts off its high bits. */
  @Op(name = "UConvert", opcode = 113)
  @UnsignedInBinary
  @Describe(member = "result", as = "The same unsigned number, if it fits; otherwise its low bits.")
  @Example(value = "%r = spirv.UConvert %a : i16 to i32", given = "-2", gives = "65534")
  interface UConvertOp extends IntegerResizeOp {
    /** Heeds the decoration for saturation. */
    @Evaluate
    default long convert(@Unsigned long a, @Of("result") int width) {
      return Conversion.of(this).saturates()
          ? Whole.clampUnsigned(Whole.unsigned(a, Long.SIZE), width)
          : a;
    }
  }

  /** Converts a float to another floating-point format. */
  @Op(name = "FConvert", opcode = 115)
  @UsableInSpecConstantOp
  @Where(is = ConvertibleFloats.class)
  @MovesNarrowValues
  @Describe(member = "operand", as = "The float to convert.")
  @Describe(member = "result", as = "The same number, rounded if the new format cannot hold it.")
  @Example(value = "%r = spirv.FConvert %a : f32 to f16", given = "2051.0", gives = "2052.0")
  @Example(
      caption = "A decoration chooses the rounding: `RTE`, `RTZ`, `RTP` or `RTN`.",
      value =
          """
          %r = spirv.FConvert %a {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : f32 to f16""",
      given = "2051.0",
      gives = "2050.0")
  interface FConvertOp extends NumericCastOp {
    /** The components of {@code operand} and of {@code result} are different types of float. */
    @Verify
    default void changesFormat(Diagnostics out) {
      Type component = Components.typeOf(operand().type());
      out.require(
          !component.equals(Components.typeOf(result().type())),
          "expected different formats for operand type and result type, but both hold '%s'",
          component);
    }

    /** Heeds the decorations for rounding and saturation. */
    @Evaluate
    default double convert(double a, @Of("result") FloatType type) {
      return Conversion.of(this).toFloat(a, type);
    }
  }

  /** Converts between signed and unsigned integers, stopping at the ends of the result's range. */
  @Requires(capabilities = Capability.KERNEL)
  @Where(is = IntegerOrVector.class)
  @Describe(member = "result", as = "The nearest number in the result's range.")
  interface SaturatingCastOp extends NumericCastOp {}

  /** Converts a signed integer to the nearest unsigned one. */
  @Op(name = "SatConvertSToU", opcode = 118)
  @Describe(member = "operand", as = "The integer, read as signed.")
  @Example(value = "%r = spirv.SatConvertSToU %a : i32 to i8", given = "-5", gives = "0")
  interface SatConvertSToUOp extends SaturatingCastOp {
    @Evaluate
    static long convert(@Signed long a, @Of("result") int width) {
      return Whole.clampUnsigned(BigInteger.valueOf(a), width);
    }
  }

  /** Converts an unsigned integer to the nearest signed one. */
  @Op(name = "SatConvertUToS", opcode = 119)
  @Describe(member = "operand", as = "The integer, read as unsigned.")
  @Example(value = "%r = spirv.SatConvertUToS %a : i32 to i8", given = "200", gives = "127")
  interface SatConvertUToSOp extends SaturatingCastOp {
    @Evaluate
    static long convert(@Unsigned long a, @Of("result") int width) {
      return Whole.clampSigned(Whole.unsigned(a, Long.SIZE), width);
    }
  }

  /** Rounds a 32-bit float to a value that a 16-bit float can hold, and keeps its type. */
  @Op(name = "QuantizeToF16", opcode = 116)
  @Group("Conversions")
  @Requires(capabilities = Capability.SHADER)
  @UsableInSpecConstantOp
  @Where(is = F32OrVector.class)
  @Describe(member = "operand", as = "The float to round.")
  @Describe(
      member = "result",
      as = "The rounded float: an infinity if it is too large, and zero if it would be subnormal.")
  @Example(
      value = "%r = spirv.QuantizeToF16 %a : vector<2xf32>",
      given = "[2049.0, 1e-6]",
      gives = "[2048.0, 0.0]")
  interface QuantizeToF16Op extends FloatUnaryOp {
    /** What would be subnormal becomes zero. */
    @Evaluate
    static double quantize(double a) {
      return Math.abs(a) < 0x1p-14 ? Math.copySign(0, a) : Scalars.round(a, FloatType.F16);
    }
  }

  /** Rounds a 32-bit float to the nearest bfloat16, and gives its bits as an integer. */
  @Op(name = "INTEL.ConvertFToBF16", opcode = 6116)
  @Specification(ExtensionPages.INTEL_BFLOAT16_CONVERSION)
  @Requires(capabilities = Capability.BFLOAT16_CONVERSION_INTEL)
  @Where(members = "operand", is = F32OrVector.class)
  @Where(members = "result", is = Int16OrVector.class)
  @Describe(member = "operand", as = "The float to round.")
  @Describe(member = "result", as = "The bits of the bfloat16.")
  @Example(
      value = "%r = spirv.INTEL.ConvertFToBF16 %a : f32 to i16",
      given = "1.5",
      gives = "0x3FC0")
  interface IntelConvertFToBF16Op extends NumericCastOp {
    @Evaluate
    static long convert(double a) {
      return Scalars.toBits(a, FloatType.BF16);
    }
  }

  /** Reads a 16-bit integer as a bfloat16, and widens it to a 32-bit float. */
  @Op(name = "INTEL.ConvertBF16ToF", opcode = 6117)
  @Specification(ExtensionPages.INTEL_BFLOAT16_CONVERSION)
  @Requires(capabilities = Capability.BFLOAT16_CONVERSION_INTEL)
  @Where(members = "operand", is = Int16OrVector.class)
  @Where(members = "result", is = F32OrVector.class)
  @Describe(member = "operand", as = "The bits of a bfloat16.")
  @Describe(member = "result", as = "The same number, exactly.")
  @Example(
      value = "%r = spirv.INTEL.ConvertBF16ToF %a : i16 to f32",
      given = "0x3FC0",
      gives = "1.5")
  interface IntelConvertBF16ToFOp extends NumericCastOp {
    @Evaluate
    static double convert(@Unsigned long a) {
      return Scalars.fromBits(a, FloatType.BF16);
    }
  }

  /** Rounds a 32-bit float to the precision of TensorFloat-32. */
  @Op(name = "INTEL.RoundFToTF32", opcode = 6426)
  @Specification(ExtensionPages.INTEL_TENSOR_FLOAT32_CONVERSION)
  @Requires(capabilities = Capability.TENSOR_FLOAT32_ROUNDING_INTEL)
  @Where(is = F32OrVector.class)
  @Describe(member = "operand", as = "The float to round.")
  @Describe(
      member = "result",
      as = "The rounded number, which has 10 bits of fraction and is still an `f32`.")
  @Example(
      value = "%r = spirv.INTEL.RoundFToTF32 %a : f32 to f32",
      given = "2049.0",
      gives = "2048.0")
  interface IntelRoundFToTF32Op extends NumericCastOp {
    /** The result has the type of {@code operand}. */
    @Infer
    default Type resultType() {
      return operand().type();
    }

    /** A tie goes to the even neighbor. */
    @Evaluate
    static double round(double a) {
      return Scalars.round(a, FloatType.TF32);
    }
  }

  /** Reads the bits of a value as another type. The first component holds the lowest bits. */
  @Op(name = "Bitcast", opcode = 124)
  @UsableInSpecConstantOp
  @Where(is = BitPattern.class)
  @RequiresIf(
      when = PointerConditions.PointerAndVector.class,
      extensions = Extension.SPV_KHR_PHYSICAL_STORAGE_BUFFER,
      since = Version.V1_5)
  @BinaryRule(
      value = "a cast gives no typed pointer that is logical, unless from an untyped one",
      brokenIf = PointerConditions.MakesLogicalPointer.class,
      warns = true)
  @IdentityOnSameType
  @BinaryRule(
      value = "a cooperative matrix is cast only to one that differs in its elements alone",
      brokenIf = CooperativeConditions.RecastsMatrix.class)
  @BinaryRule(
      value = "a logical pointer is not cast to numbers",
      brokenIf = PointerConditions.ReadsLogicalPointer.class)
  @RequiresIf(
      when = CooperativeConditions.RecastsVector.class,
      capabilities = Capability.LONG_VECTOR_EXT)
  @Describe(member = "operand", as = "The value whose bits are read.")
  @Describe(member = "result", as = "The same bits, as the other type.")
  @Example(
      value = "%r = spirv.Bitcast %a : vector<2xf16> to i32",
      given = "[1.0, 2.0]",
      gives = "0x40003C00")
  interface BitcastOp extends CastOp {
    /**
     * Between numbers, both types have the same number of bits in all their components together.
     *
     * <p>A pointer is cast only to or from a pointer, an integer or a vector of integers.
     */
    @Verify
    default void keepsEveryBit(Diagnostics out) {
      Type from = operand().type();
      Type to = result().type();
      if (from instanceof PointerLikeType || to instanceof PointerLikeType) {
        Type other = from instanceof PointerLikeType ? to : from;
        out.require(
            other instanceof PointerLikeType || Components.typeOf(other) instanceof IntegerType,
            "a pointer converts only to and from pointers and integers, but found '%s'",
            other);
      } else {
        long fromBits = Components.countOf(from) * Components.widthOf(from);
        long toBits = Components.countOf(to) * Components.widthOf(to);
        out.require(
            fromBits == toBits,
            "mismatch in result type bitwidth %s and operand type bitwidth %s",
            toBits,
            fromBits);
      }
    }

    /** Has no meaning for pointers. */
    @Evaluate
    default Tensor reinterpret(Tensor operand) {
      return Conversion.bitcast(operand, result().type());
    }

    /** Two casts of numbers are one. */
    @Rewrite
    @Example(
        value =
            """
              %i = spirv.Bitcast %a : f32 to i32
              %r = spirv.Bitcast %i : i32 to vector<2xi16>""",
        becomes = "%r = spirv.Bitcast %a : f32 to vector<2xi16>")
    default Optional<BitcastOp> ofBitcast(@From("operand") BitcastOp inner, SpirvOps spirv) {
      boolean hasPointer =
          Stream.of(inner.operand(), operand(), result())
              .anyMatch(value -> value.type() instanceof PointerLikeType);
      return hasPointer
          ? Optional.empty()
          : Optional.of(spirv.bitcast(result().type(), inner.operand()));
    }
  }

  /** Cuts a field of bits out of each component, and reads it as a narrower type. */
  @Op(name = "EXT.BitcastExtract", opcode = 4195)
  @Specification(ExtensionPages.EXT_OCP_MICROSCALING_TYPES)
  @Group("Conversions")
  @Requires(capabilities = Capability.BITCAST_EXTRACT_EXT)
  @Pure
  @UndefinedIf(
      "`offset` plus the width of a component of the result is greater than that of `base`")
  @Example(
      value =
          """
      %r = spirv.EXT.BitcastExtract %bytes, %offset : vector<2xi8>, i32 -> vector<2xf4E2M1FN>""",
      given = {"[0x20, 0xF0]", "4"},
      gives = "[1.0, -6.0]")
  interface ExtBitcastExtractOp extends ValueOp {
    /** The value that holds the fields. */
    @Operand
    @ScalarOrVectorOf(Numerical.class)
    Value<Type> base();

    /** The place of each field's lowest bit. */
    @Operand
    @SpirvInteger
    Value<Type> offset();

    /** The field of each component, as the narrower type. */
    @Result
    @ScalarOrVectorOf(Numerical.class)
    Value<Type> result();

    /** The result has as many components as {@code base}, and they have fewer bits. */
    @Verify
    default void narrowsEachComponent(Diagnostics out) {
      Type from = base().type();
      Type to = result().type();
      out.require(
          Components.haveSameShape(from, to) && Components.widthOf(to) < Components.widthOf(from),
          "result must have the shape of '%s' and narrower components, but is '%s'",
          from,
          to);
    }

    @Evaluate
    @Bits
    static long extract(
        @Bits long base, @Unsigned long offset, @Of("base") int from, @Of("result") int to) {
      return (base & Whole.field(offset, to, from)) >>> offset;
    }
  }

  /** Turns an address into a pointer. */
  @Op(name = "ConvertUToPtr", opcode = 120)
  @Requires(capabilities = {Capability.ADDRESSES, Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES})
  @UsableInSpecConstantOp
  @Where(members = "operand", is = SpirvInteger.class)
  @Describe(member = "operand", as = "The address, read as unsigned.")
  @Example("%r = spirv.ConvertUToPtr %address : i64 to !spirv.ptr<f32, PhysicalStorageBuffer>")
  interface ConvertUToPtrOp extends CastOp {
    /** A pointer that holds it. */
    @Override
    @Result
    Value<PointerLikeType> result();

    /**
     * The module's addressing model is not {@code Logical}. Under {@code PhysicalStorageBuffer64},
     * the result is in the storage class {@code PhysicalStorageBuffer}.
     */
    @Verify
    default void givesPhysicalPointer(Diagnostics out) {
      Pointers.requirePhysical(this, result().type(), out);
    }
  }

  /** Turns a pointer into a value of another type. */
  @Group("Conversions")
  @Pure
  @TakesAddresses
  @Format("$pointer attr-dict `:` type($pointer) `to` type($result)")
  interface PointerCastOp extends SpirvOp {
    /** The pointer to convert. */
    @Operand
    Value<PointerLikeType> pointer();

    /** The converted pointer. */
    @Result
    Value<?> result();
  }

  /** Gives the address that a pointer holds, cut or widened with zeros to fit. */
  @Op(name = "ConvertPtrToU", opcode = 117)
  @Requires(capabilities = {Capability.ADDRESSES, Capability.PHYSICAL_STORAGE_BUFFER_ADDRESSES})
  @UsableInSpecConstantOp
  @Where(members = "result", is = UnsignedInteger.class)
  @Describe(member = "result", as = "The address, as an unsigned number.")
  @Example("%r = spirv.ConvertPtrToU %p : !spirv.ptr<f32, PhysicalStorageBuffer> to i64")
  interface ConvertPtrToUOp extends PointerCastOp {
    /**
     * The module's addressing model is not {@code Logical}. Under {@code PhysicalStorageBuffer64},
     * {@code pointer} is in the storage class {@code PhysicalStorageBuffer}.
     */
    @Verify
    default void takesPhysicalPointer(Diagnostics out) {
      Pointers.requirePhysical(this, pointer().type(), out);
    }
  }

  /** Forgets whether a pointer leads to Workgroup, CrossWorkgroup or Function memory. */
  @Op(name = "PtrCastToGeneric", opcode = 121)
  @Requires(capabilities = Capability.KERNEL)
  @UsableInSpecConstantOp
  @Example(
      """
      %r = spirv.PtrCastToGeneric %p : !spirv.ptr<f32, Workgroup> to !spirv.ptr<f32, Generic>""")
  interface PtrCastToGenericOp extends PointerCastOp {
    /** The Generic pointer. */
    @Override
    @Result
    Value<PointerLikeType> result();

    /** By default the result is the Generic pointer to the same type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Pointers.movedTo(pointer().type(), StorageClass.GENERIC);
    }

    /**
     * {@code pointer} is in the storage class {@code Workgroup}, {@code CrossWorkgroup} or {@code
     * Function}, and the result is in {@code Generic}. If both are typed, they lead to one type.
     */
    @Verify
    default void changesOnlyStorageClass(Diagnostics out) {
      Pointers.requireGenericPair(result().type(), pointer().type(), out);
    }
  }

  /** Turns a Generic pointer into one to Workgroup, CrossWorkgroup or Function memory. */
  @Requires(capabilities = Capability.KERNEL)
  interface FromGenericOp extends PointerCastOp {
    /** The pointer with its storage class. */
    @Override
    @Result
    Value<PointerLikeType> result();

    /**
     * {@code pointer} is in the storage class {@code Generic}, and the result is in {@code
     * Workgroup}, {@code CrossWorkgroup} or {@code Function}. If both are typed, they lead to one
     * type.
     */
    @Verify
    default void changesOnlyStorageClass(Diagnostics out) {
      Pointers.requireGenericPair(pointer().type(), result().type(), out);
    }
  }

  /** Gives a Generic pointer the storage class that it is known to have. */
  @Op(name = "GenericCastToPtr", opcode = 122)
  @UsableInSpecConstantOp
  @UndefinedIf("`pointer` does not lead into the result's storage class")
  @Example(
      """
      %r = spirv.GenericCastToPtr %p : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Workgroup>""")
  interface GenericCastToPtrOp extends FromGenericOp {}

  /** Gives a Generic pointer a storage class, or gives null if it leads elsewhere. */
  @Op(name = "GenericCastToPtrExplicit", opcode = 123)
  @Encoding(ExplicitCastEncoding.class)
  @Example(
      """
      %r = spirv.GenericCastToPtrExplicit %p : !spirv.ptr<f32, Generic> to
          !spirv.ptr<f32, Workgroup>""")
  interface GenericCastToPtrExplicitOp extends FromGenericOp {}
}
