package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.MatchUpToSign;
import dev.opdef.spirv.constraint.SameTypeUpToSign;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;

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
    /** The left operand. */
    @Operand
    @IntegerOrVector
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    @IntegerOrVector
    Value<Type> operand2();

    /** The combined bits. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** Returns the left operand's type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand1().type();
    }
  }

  /** Sets each bit that is set in both integers. */
  @Op(name = "BitwiseAnd", opcode = 199)
  @Example("%r = spirv.BitwiseAnd %a, %b : i32")
  interface BitwiseAndOp extends BitwiseOp {}

  /** Sets each bit that is set in either integer. */
  @Op(name = "BitwiseOr", opcode = 197)
  @Example("%r = spirv.BitwiseOr %a, %b : i32")
  interface BitwiseOrOp extends BitwiseOp {}

  /** Sets each bit in which two integers differ. */
  @Op(name = "BitwiseXor", opcode = 198)
  @Example("%r = spirv.BitwiseXor %a, %b : i32")
  interface BitwiseXorOp extends BitwiseOp {}

  /**
   * Moves the bits of an integer. A distance of the integer's width or more gives an undefined
   * value.
   */
  @Group("Bits")
  @Pure
  @UsableInSpecConstantOp
  @SameOperandsAndResultShape
  @MatchUpToSign({"operand1", "result"})
  @Format(
      """
      operands attr-dict `:` qualified(type($operand1)) `,` qualified(type($operand2))
      shared-type(ref(type($operand1)) `->` type($result))""")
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

    /** Returns the type of the bits to move. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand1().type();
    }
  }

  /** Shifts bits toward the high end, and fills with zeros. */
  @Op(name = "ShiftLeftLogical", opcode = 196)
  @Example("%r = spirv.ShiftLeftLogical %bits, %distance : i32, i16")
  interface ShiftLeftLogicalOp extends ShiftOp {}

  /** Shifts bits toward the low end, and fills with zeros. */
  @Op(name = "ShiftRightLogical", opcode = 194)
  @Example("%r = spirv.ShiftRightLogical %bits, %distance : i32, i16")
  interface ShiftRightLogicalOp extends ShiftOp {}

  /** Shifts bits toward the low end, and fills with copies of the sign bit. */
  @Op(name = "ShiftRightArithmetic", opcode = 195)
  @Example("%r = spirv.ShiftRightArithmetic %bits, %distance : i32, i16")
  interface ShiftRightArithmeticOp extends ShiftOp {}

  /** Maps the bits of an integer to an integer, component by component. */
  @Group("Bits")
  @Pure
  @Format("$operand `:` shared-type(type($operand) `->` type($result)) attr-dict")
  interface BitUnaryOp extends SpirvOp {
    /** The bits. */
    @Operand
    @IntegerOrVector
    Value<Type> operand();

    /** The outcome. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** Returns the operand's type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand().type();
    }
  }

  /** Flips every bit of an integer. */
  @Op(name = "Not", opcode = 200)
  @UsableInSpecConstantOp
  @SameTypeUpToSign
  @Example("%r = spirv.Not %a : vector<2xi32>")
  interface NotOp extends BitUnaryOp {}

  /** Mirrors the bits of an integer, so that the lowest becomes the highest. */
  @Op(name = "BitReverse", opcode = 204)
  @Requires(capabilities = {Capability.SHADER, Capability.BIT_INSTRUCTIONS})
  @SameOperandsAndResultType
  @Example("%r = spirv.BitReverse %a : vector<2xi32>")
  interface BitReverseOp extends BitUnaryOp {}

  /** Counts the bits that are set. The result may have another width than the operand. */
  @Op(name = "BitCount", opcode = 205)
  @SameOperandsAndResultShape
  @Example("%r = spirv.BitCount %a : vector<2xi32>")
  interface BitCountOp extends BitUnaryOp {}

  /** Counts the zeros above the highest set bit. Zero gives the integer's width. */
  @Op(name = "INTEL.UCountLeadingZeros", opcode = 5585)
  @Requires(capabilities = Capability.INTEGER_FUNCTIONS2_INTEL)
  @SameTypeUpToSign
  @Example("%r = spirv.INTEL.UCountLeadingZeros %a : vector<2xi32>")
  interface IntelUCountLeadingZerosOp extends BitUnaryOp {}

  /** Counts the zeros below the lowest set bit. Zero gives the integer's width. */
  @Op(name = "INTEL.UCountTrailingZeros", opcode = 5586)
  @Requires(capabilities = Capability.INTEGER_FUNCTIONS2_INTEL)
  @SameTypeUpToSign
  @Example("%r = spirv.INTEL.UCountTrailingZeros %a : vector<2xi32>")
  interface IntelUCountTrailingZerosOp extends BitUnaryOp {}

  /** Works on a run of adjacent bits, which must lie within the integer. */
  @Group("Bits")
  @Requires(capabilities = {Capability.SHADER, Capability.BIT_INSTRUCTIONS})
  @Pure
  @Format("operands attr-dict `:` type($base) `,` type($offset) `,` type($count)")
  interface BitFieldOp extends SpirvOp {
    /** The integer that holds the field. */
    @Operand
    @IntegerOrVector
    Value<Type> base();

    /** The place of the field's lowest bit. */
    @Operand
    @SpirvInteger
    Value<Type> offset();

    /** The number of bits in the field. */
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
  @Example("%r = spirv.BitFieldInsert %base, %insert, %offset, %count : i32, i32, i32")
  interface BitFieldInsertOp extends BitFieldOp {
    /** The integer whose low bits fill the field. */
    @Operand
    @IntegerOrVector
    Value<Type> insert();
  }

  /** Moves a field to the low end, and fills the rest with its top bit. */
  @Op(name = "BitFieldSExtract", opcode = 202)
  @AllTypesMatch({"base", "result"})
  @Example("%r = spirv.BitFieldSExtract %base, %offset, %count : vector<3xi32>, i32, i32")
  interface BitFieldSExtractOp extends BitFieldOp {}

  /** Moves a field to the low end, and fills the rest with zeros. */
  @Op(name = "BitFieldUExtract", opcode = 203)
  @AllTypesMatch({"base", "result"})
  @Example("%r = spirv.BitFieldUExtract %base, %offset, %count : vector<3xi32>, i32, i32")
  interface BitFieldUExtractOp extends BitFieldOp {}
}
