package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.MatchUpToSign;
import dev.opdef.spirv.constraint.SameTypeUpToSign;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.instruction.Conversions.UConvertOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.Whole;
import dev.opdef.spirv.internal.eval.Wraps;
import dev.opdef.spirv.rule.Components;
import java.util.Optional;

/** Instructions on the bits of integers. */
public interface Bits {
  /** Combines the bits that stand at the same place in two integers. */
  @Group("Bits")
  @Pure
  @Commutative
  @UsableInSpecConstantOp
  @SameTypeUpToSign
  @Format(
      """
      operands attr-dict `:`
      shared-type(type($operand1) `,` type($operand2) `->` type($result))""")
  interface BitwiseOp extends SpirvOp {
    /** One set of bits. */
    @Operand
    @IntegerOrVector
    Value<Type> operand1();

    /** The other set of bits. */
    @Operand
    @IntegerOrVector
    Value<Type> operand2();

    /** The combined bits. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** By default the result has the type of {@code operand1}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand1().type();
    }
  }

  /** Sets each bit that is set in both integers. */
  @Op(name = "BitwiseAnd", opcode = 199)
  @Idempotent
  @Neutral("-1")
  @Absorbing("0")
  @Describe(member = "result", as = "`operand1 & operand2`.")
  @Example(
      value = "%r = spirv.BitwiseAnd %a, %b : i32",
      given = {"0x0C", "0x0A"},
      gives = "0x08")
  interface BitwiseAndOp extends BitwiseOp {
    @Evaluate
    static long and(long a, long b) {
      return a & b;
    }

    /** A mask is needless if it keeps all bits that a widened integer can have. */
    @Rewrite
    @Example(
        value =
            """
              %mask = spirv.Constant 255 : i32
              %w = spirv.UConvert %a : i8 to i32
              %r = spirv.BitwiseAnd %w, %mask : i32""",
        becomes = "%w = spirv.UConvert %a : i8 to i32")
    default Optional<Value<?>> ofWidened(
        @From("operand1") UConvertOp widened, @From("operand2") long mask) {
      int width = Components.widthOf(widened.operand().type());
      return Scalars.unsigned(~mask, width) == 0 ? Optional.of(operand1()) : Optional.empty();
    }
  }

  /** Sets each bit that is set in either integer. */
  @Op(name = "BitwiseOr", opcode = 197)
  @Idempotent
  @Neutral("0")
  @Absorbing("-1")
  @Describe(member = "result", as = "`operand1 | operand2`.")
  @Example(
      value = "%r = spirv.BitwiseOr %a, %b : i32",
      given = {"0x0C", "0x0A"},
      gives = "0x0E")
  interface BitwiseOrOp extends BitwiseOp {
    @Evaluate
    static long or(long a, long b) {
      return a | b;
    }
  }

  /** Sets each bit in which two integers differ. */
  @Op(name = "BitwiseXor", opcode = 198)
  @Neutral("0")
  @WithItself("0")
  @Describe(member = "result", as = "`operand1 ^ operand2`.")
  @Example(
      value = "%r = spirv.BitwiseXor %a, %b : i32",
      given = {"0x0C", "0x0A"},
      gives = "0x06")
  interface BitwiseXorOp extends BitwiseOp {
    @Evaluate
    static long xor(long a, long b) {
      return a ^ b;
    }
  }

  /** Moves the bits of an integer. */
  @Group("Bits")
  @Pure
  @UsableInSpecConstantOp
  @SameOperandsAndResultShape
  @MatchUpToSign({"operand1", "result"})
  @Format(
      """
      operands attr-dict `:` qualified(type($operand1)) `,` qualified(type($operand2))
      shared-type(ref(type($operand1)) `->` type($result))""")
  @Neutral("0")
  @UndefinedIf("the distance `operand2` is not less than the width of a component of `operand1`")
  interface ShiftOp extends SpirvOp {
    /** The bits to move. */
    @Operand
    @IntegerOrVector
    Value<Type> operand1();

    /** The distance, read as unsigned. It may have any width. */
    @Operand
    @IntegerOrVector
    Value<Type> operand2();

    /** The moved bits. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** By default the result has the type of {@code operand1}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand1().type();
    }
  }

  /** Shifts bits toward the high end, and fills with zeros. */
  @Op(name = "ShiftLeftLogical", opcode = 196)
  @UndefinedIf("it is decorated `no_signed_wrap` or `no_unsigned_wrap`, and overflows in that way")
  @Example(
      value = "%r = spirv.ShiftLeftLogical %bits, %distance : i32, i16",
      given = {"-8", "1"},
      gives = "-16")
  @Example(
      value = "%r = spirv.ShiftLeftLogical %bits, %distance : i32, i32",
      given = {"1", "32"},
      gives = "undefined")
  interface ShiftLeftLogicalOp extends ShiftOp {
    @Evaluate
    default long shift(long bits, @Unsigned long distance, @Of("result") int width) {
      Wraps.check(
          this, (a, b) -> a.shiftLeft(b.intValue()), bits, Whole.distance(distance, width), width);
      return bits << distance;
    }
  }

  /** Shifts bits toward the low end, and fills with zeros. */
  @Op(name = "ShiftRightLogical", opcode = 194)
  @Example(
      value = "%r = spirv.ShiftRightLogical %bits, %distance : i32, i16",
      given = {"-8", "1"},
      gives = "0x7FFFFFFC")
  interface ShiftRightLogicalOp extends ShiftOp {
    @Evaluate
    static long shift(@Unsigned long bits, @Unsigned long distance, @Of("result") int width) {
      return bits >>> Whole.distance(distance, width);
    }
  }

  /** Shifts bits toward the low end, and fills with copies of the sign bit. */
  @Op(name = "ShiftRightArithmetic", opcode = 195)
  @Example(
      value = "%r = spirv.ShiftRightArithmetic %bits, %distance : i32, i16",
      given = {"-8", "1"},
      gives = "-4")
  interface ShiftRightArithmeticOp extends ShiftOp {
    @Evaluate
    static long shift(@Signed long bits, @Unsigned long distance, @Of("result") int width) {
      return bits >> Whole.distance(distance, width);
    }
  }

  /** Maps the bits of an integer to an integer, component by component. */
  @Group("Bits")
  @Pure
  @Format("$operand `:` shared-type(type($operand) `->` type($result)) attr-dict")
  interface BitUnaryOp extends SpirvOp {
    /** The integer whose bits are read. */
    @Operand
    @IntegerOrVector
    Value<Type> operand();

    /** The outcome. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** By default the result has the type of {@code operand}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand().type();
    }
  }

  /** Flips every bit of an integer. */
  @Op(name = "Not", opcode = 200)
  @UsableInSpecConstantOp
  @SameTypeUpToSign
  @Involution
  @Describe(member = "result", as = "`~operand`.")
  @Example(value = "%r = spirv.Not %a : vector<2xi32>", given = "[0, 5]", gives = "[-1, -6]")
  interface NotOp extends BitUnaryOp {
    @Evaluate
    static long flip(long a) {
      return ~a;
    }
  }

  /** Mirrors the bits of an integer, so that the lowest becomes the highest. */
  @Op(name = "BitReverse", opcode = 204)
  @Requires(capabilities = {Capability.SHADER, Capability.BIT_INSTRUCTIONS})
  @SameOperandsAndResultType
  @Involution
  @Describe(member = "result", as = "The same bits in the opposite order.")
  @Example(
      value = "%r = spirv.BitReverse %a : vector<2xi32>",
      given = "[1, 6]",
      gives = "[0x80000000, 0x60000000]")
  interface BitReverseOp extends BitUnaryOp {
    @Evaluate
    static long reverse(long a, @Of("result") int width) {
      return Long.reverse(a) >>> (Long.SIZE - width);
    }
  }

  /** Counts the bits that are set. The result may have another width than the operand. */
  @Op(name = "BitCount", opcode = 205)
  @SameOperandsAndResultShape
  @Describe(member = "result", as = "How many of them are 1.")
  @Example(value = "%r = spirv.BitCount %a : vector<2xi32>", given = "[5, -1]", gives = "[2, 32]")
  interface BitCountOp extends BitUnaryOp {
    @Evaluate
    static long count(@Unsigned long a) {
      return Long.bitCount(a);
    }
  }

  /** Counts the zeros above the highest set bit. Zero gives the integer's width. */
  @Op(name = "INTEL.UCountLeadingZeros", opcode = 5585)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUCountLeadingZeros")
  @Requires(capabilities = Capability.INTEGER_FUNCTIONS2_INTEL)
  @SameTypeUpToSign
  @Describe(member = "result", as = "The number of those zeros.")
  @Example(
      value = "%r = spirv.INTEL.UCountLeadingZeros %a : vector<2xi32>",
      given = "[12, 0]",
      gives = "[28, 32]")
  interface IntelUCountLeadingZerosOp extends BitUnaryOp {
    @Evaluate
    static long count(@Unsigned long a, @Of("result") int width) {
      return (long) Long.numberOfLeadingZeros(a) - (Long.SIZE - width);
    }
  }

  /** Counts the zeros below the lowest set bit. Zero gives the integer's width. */
  @Op(name = "INTEL.UCountTrailingZeros", opcode = 5586)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUCountTrailingZeros")
  @Requires(capabilities = Capability.INTEGER_FUNCTIONS2_INTEL)
  @SameTypeUpToSign
  @Describe(member = "result", as = "The number of those zeros.")
  @Example(
      value = "%r = spirv.INTEL.UCountTrailingZeros %a : vector<2xi32>",
      given = "[12, 0]",
      gives = "[2, 32]")
  interface IntelUCountTrailingZerosOp extends BitUnaryOp {
    @Evaluate
    static long count(long a, @Of("result") int width) {
      return Math.min(Long.numberOfTrailingZeros(a), width);
    }
  }

  /** Works on a run of adjacent bits, which must lie within the integer. */
  @Group("Bits")
  @Requires(capabilities = {Capability.SHADER, Capability.BIT_INSTRUCTIONS})
  @Pure
  @Format("operands attr-dict `:` type($base) `,` type($offset) `,` type($count)")
  @UndefinedIf("`offset + count` is greater than the width of a component of `base`")
  interface BitFieldOp extends SpirvOp {
    /** The integer that holds the field. */
    @Operand
    @IntegerOrVector
    Value<Type> base();

    /** The place of the field's lowest bit, read as unsigned. */
    @Operand
    @SpirvInteger
    Value<Type> offset();

    /** The number of bits in the field, read as unsigned. It may be 0. */
    @Operand
    @SpirvInteger
    Value<Type> count();

    /** The outcome. */
    @Result
    @IntegerOrVector
    Value<Type> result();
  }

  /** Replaces a field of one integer with the low bits of another. */
  @Op(name = "BitFieldInsert", opcode = 201)
  @Order({"base", "insert"})
  @AllTypesMatch({"base", "insert", "result"})
  @Describe(member = "result", as = "`base` with the field replaced.")
  @Example(
      value = "%r = spirv.BitFieldInsert %base, %insert, %offset, %count : i32, i32, i32",
      given = {"0xABCD", "0x123", "4", "8"},
      gives = "0xA23D")
  interface BitFieldInsertOp extends BitFieldOp {
    /** The integer whose low bits fill the field. */
    @Operand
    @IntegerOrVector
    Value<Type> insert();

    @Evaluate
    static long replaced(
        long base,
        long insert,
        @Unsigned long offset,
        @Unsigned long count,
        @Of("result") int width) {
      long field = Whole.field(offset, count, width);
      return (base & ~field) | (insert << offset & field);
    }
  }

  /** Moves a field to the low end, and fills the rest with its top bit. */
  @Op(name = "BitFieldSExtract", opcode = 202)
  @AllTypesMatch({"base", "result"})
  @Describe(member = "result", as = "The field as a signed number; 0 if `count` is 0.")
  @Example(
      value = "%r = spirv.BitFieldSExtract %base, %offset, %count : vector<3xi32>, i32, i32",
      given = {"[0x70, 0x80, 0xF0F]", "4", "4"},
      gives = "[7, -8, 0]")
  interface BitFieldSExtractOp extends BitFieldOp {
    @Evaluate
    static long extract(
        long base, @Unsigned long offset, @Unsigned long count, @Of("result") int width) {
      long field = BitFieldUExtractOp.extract(base, offset, count, width);
      return count == 0 ? 0 : Scalars.signed(field, (int) count);
    }
  }

  /** Moves a field to the low end, and fills the rest with zeros. */
  @Op(name = "BitFieldUExtract", opcode = 203)
  @AllTypesMatch({"base", "result"})
  @Describe(member = "result", as = "The field as an unsigned number; 0 if `count` is 0.")
  @Example(
      value = "%r = spirv.BitFieldUExtract %base, %offset, %count : vector<3xi32>, i32, i32",
      given = {"[0x70, 0x80, 0xF0F]", "4", "4"},
      gives = "[7, 8, 0]")
  interface BitFieldUExtractOp extends BitFieldOp {
    @Evaluate
    static long extract(
        long base, @Unsigned long offset, @Unsigned long count, @Of("result") int width) {
      return (base & Whole.field(offset, count, width)) >>> offset;
    }
  }
}
