package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.IntegerOrVectorOrMatrix;
import dev.opdef.spirv.constraint.MatchUpToSign;
import dev.opdef.spirv.constraint.SameTypeUpToSign;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.rule.FirstMemberOf;
import dev.opdef.spirv.type.StructType;
import java.util.List;

/** Arithmetic on integers. An op decides how it reads the sign bit, whatever the types say. */
public interface IntegerArithmetic {
  /** Combines two integers, component by component. */
  @Group("Arithmetic")
  @Pure
  @Format(
      """
      operands attr-dict `:`
      shared-type(type($operand1) `,` type($operand2) `->` type($result))""")
  interface IntegerOperandsOp extends SpirvOp {
    /** The left operand. */
    @Operand
    @IntegerOrVectorOrMatrix
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    @IntegerOrVectorOrMatrix
    Value<Type> operand2();

    /** The outcome. */
    @Result
    @IntegerOrVectorOrMatrix
    Value<Type> result();

    /** Returns the left operand's type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand1().type();
    }
  }

  /** Combines two integers of one width and any signedness. */
  @UsableInSpecConstantOp
  @MatchUpToSign({"operand1", "operand2", "result"})
  interface IntegerBinaryOp extends IntegerOperandsOp {}

  /** Gives what a division of integers leaves over. */
  @Where(is = IntegerOrVector.class)
  interface IntegerRemainderOp extends IntegerBinaryOp {}

  /** Subtracts an integer from zero. The most negative value gives itself. */
  @Op(name = "SNegate", opcode = 126)
  @Group("Arithmetic")
  @Pure
  @UsableInSpecConstantOp
  @MatchUpToSign({"operand", "result"})
  @Format("operands attr-dict `:` shared-type(type($operand) `->` type($result))")
  @Example("%r = spirv.SNegate %a : i32")
  interface SNegateOp extends SpirvOp {
    /** The integer. */
    @Operand
    @IntegerOrVectorOrMatrix
    Value<Type> operand();

    /** Its negation. */
    @Result
    @IntegerOrVectorOrMatrix
    Value<Type> result();

    /** Returns the operand's type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand().type();
    }
  }

  /** Adds two integers. The sum wraps around. */
  @Op(name = "IAdd", opcode = 128)
  @Commutative
  @Example("%r = spirv.IAdd %a, %b : vector<4xi32>")
  @Example("%r = spirv.IAdd %a, %b : si32, i32 -> si32")
  interface IAddOp extends IntegerBinaryOp {}

  /** Subtracts the second integer from the first. The difference wraps around. */
  @Op(name = "ISub", opcode = 130)
  @Example("%r = spirv.ISub %a, %b : vector<4xi32>")
  interface ISubOp extends IntegerBinaryOp {}

  /** Multiplies two integers and keeps the low half of the product. */
  @Op(name = "IMul", opcode = 132)
  @Commutative
  @Example("%r = spirv.IMul %a, %b : vector<4xi32>")
  interface IMulOp extends IntegerBinaryOp {}

  /**
   * Divides signed integers, rounding toward zero. A zero divisor or an overflow is undefined
   * behavior.
   */
  @Op(name = "SDiv", opcode = 135)
  @Example("%r = spirv.SDiv %a, %b : vector<4xi32>")
  interface SDivOp extends IntegerBinaryOp {}

  /** Divides unsigned integers, rounding down. A zero divisor is undefined behavior. */
  @Op(name = "UDiv", opcode = 134)
  @AllTypesMatch({"operand1", "operand2", "result"})
  @Example("%r = spirv.UDiv %a, %b : vector<4xi32>")
  interface UDivOp extends IntegerBinaryOp {}

  /** Gives the remainder of a signed division, with the sign of the dividend. */
  @Op(name = "SRem", opcode = 138)
  @Example("%r = spirv.SRem %a, %b : vector<4xi32>")
  interface SRemOp extends IntegerRemainderOp {}

  /** Gives the remainder of a signed division, with the sign of the divisor. */
  @Op(name = "SMod", opcode = 139)
  @Example("%r = spirv.SMod %a, %b : vector<4xi32>")
  interface SModOp extends IntegerRemainderOp {}

  /** Gives the remainder of an unsigned division. */
  @Op(name = "UMod", opcode = 137)
  @AllTypesMatch({"operand1", "operand2", "result"})
  @Example("%r = spirv.UMod %a, %b : vector<4xi32>")
  interface UModOp extends IntegerRemainderOp {}

  /** Combines two integers into a result of twice their width, given as two halves. */
  @Group("Arithmetic")
  @Pure
  @TypesMatchWith(
      summary = "operand1 has the type of the result's members",
      from = "result",
      to = "operand1",
      by = FirstMemberOf.class)
  @TypesMatchWith(
      summary = "operand2 has the type of the result's members",
      from = "result",
      to = "operand2",
      by = FirstMemberOf.class)
  @Format("attr-dict $operand1 `,` $operand2 `:` qualified(type($result))")
  interface ExtendedBinaryOp extends SpirvOp {
    /** The left operand. */
    @Operand
    @IntegerOrVector
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    @IntegerOrVector
    Value<Type> operand2();

    /** The low bits, then the bits that did not fit. */
    @Result
    Value<StructType> result();

    /** Returns a struct of two members of the operands' type. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return StructType.of(operand1().type(), operand1().type());
    }

    /** The result has two members of the operands' type. */
    @Verify
    default void givesTwoHalves(Diagnostics out) {
      Type half = operand1().type();
      out.require(
          result().type().memberTypes().equals(List.of(half, half)),
          "result must be a struct of two members of type '%s', but is '%s'",
          half,
          result().type());
    }
  }

  /** Adds two unsigned integers, and gives the sum and a carry of 0 or 1. */
  @Op(name = "IAddCarry", opcode = 149)
  @Commutative
  @Example("%r = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>")
  interface IAddCarryOp extends ExtendedBinaryOp {}

  /** Subtracts unsigned integers, and gives the difference and a borrow of 0 or 1. */
  @Op(name = "ISubBorrow", opcode = 150)
  @Example("%r = spirv.ISubBorrow %a, %b : !spirv.struct<(i32, i32)>")
  interface ISubBorrowOp extends ExtendedBinaryOp {}

  /** Multiplies two unsigned integers, and gives both halves of the product. */
  @Op(name = "UMulExtended", opcode = 151)
  @Commutative
  @Example("%r = spirv.UMulExtended %a, %b : !spirv.struct<(i32, i32)>")
  interface UMulExtendedOp extends ExtendedBinaryOp {}

  /** Multiplies two signed integers, and gives both halves of the product. */
  @Op(name = "SMulExtended", opcode = 152)
  @Commutative
  @Example("%r = spirv.SMulExtended %a, %b : !spirv.struct<(i32, i32)>")
  interface SMulExtendedOp extends ExtendedBinaryOp {}

  /** Combines two integers with one of Intel's added functions. */
  @Requires(capabilities = Capability.INTEGER_FUNCTIONS2_INTEL)
  @Where(is = IntegerOrVector.class)
  @SameTypeUpToSign
  interface IntelIntegerOp extends IntegerOperandsOp {}

  /** Gives the distance between two signed integers, which cannot overflow. */
  @Op(name = "INTEL.AbsISub", opcode = 5587)
  @Commutative
  @Example("%r = spirv.INTEL.AbsISub %a, %b : vector<4xi32>")
  interface IntelAbsISubOp extends IntelIntegerOp {}

  /** Gives the distance between two unsigned integers. */
  @Op(name = "INTEL.AbsUSub", opcode = 5588)
  @Commutative
  @Example("%r = spirv.INTEL.AbsUSub %a, %b : vector<4xi32>")
  interface IntelAbsUSubOp extends IntelIntegerOp {}

  /** Adds signed integers, stopping at the ends of their range. */
  @Op(name = "INTEL.IAddSat", opcode = 5589)
  @Commutative
  @Example("%r = spirv.INTEL.IAddSat %a, %b : vector<4xi32>")
  interface IntelIAddSatOp extends IntelIntegerOp {}

  /** Adds unsigned integers, stopping at the largest value. */
  @Op(name = "INTEL.UAddSat", opcode = 5590)
  @Commutative
  @Example("%r = spirv.INTEL.UAddSat %a, %b : vector<4xi32>")
  interface IntelUAddSatOp extends IntelIntegerOp {}

  /** Subtracts signed integers, stopping at the ends of their range. */
  @Op(name = "INTEL.ISubSat", opcode = 5595)
  @Example("%r = spirv.INTEL.ISubSat %a, %b : vector<4xi32>")
  interface IntelISubSatOp extends IntelIntegerOp {}

  /** Subtracts unsigned integers, stopping at zero. */
  @Op(name = "INTEL.USubSat", opcode = 5596)
  @Example("%r = spirv.INTEL.USubSat %a, %b : vector<4xi32>")
  interface IntelUSubSatOp extends IntelIntegerOp {}

  /** Gives the mean of two signed integers, rounded down. */
  @Op(name = "INTEL.IAverage", opcode = 5591)
  @Commutative
  @Example("%r = spirv.INTEL.IAverage %a, %b : vector<4xi32>")
  interface IntelIAverageOp extends IntelIntegerOp {}

  /** Gives the mean of two unsigned integers, rounded down. */
  @Op(name = "INTEL.UAverage", opcode = 5592)
  @Commutative
  @Example("%r = spirv.INTEL.UAverage %a, %b : vector<4xi32>")
  interface IntelUAverageOp extends IntelIntegerOp {}

  /** Gives the mean of two signed integers, rounded up. */
  @Op(name = "INTEL.IAverageRounded", opcode = 5593)
  @Commutative
  @Example("%r = spirv.INTEL.IAverageRounded %a, %b : vector<4xi32>")
  interface IntelIAverageRoundedOp extends IntelIntegerOp {}

  /** Gives the mean of two unsigned integers, rounded up. */
  @Op(name = "INTEL.UAverageRounded", opcode = 5594)
  @Commutative
  @Example("%r = spirv.INTEL.UAverageRounded %a, %b : vector<4xi32>")
  interface IntelUAverageRoundedOp extends IntelIntegerOp {}

  /** Multiplies a 32-bit integer by the low 16 bits of another, both read as signed. */
  @Op(name = "INTEL.IMul32x16", opcode = 5597)
  @Example("%r = spirv.INTEL.IMul32x16 %a, %b : vector<4xi32>")
  interface IntelIMul32x16Op extends IntelIntegerOp {}

  /** Multiplies a 32-bit integer by the low 16 bits of another, both read as unsigned. */
  @Op(name = "INTEL.UMul32x16", opcode = 5598)
  @Example("%r = spirv.INTEL.UMul32x16 %a, %b : vector<4xi32>")
  interface IntelUMul32x16Op extends IntelIntegerOp {}
}
