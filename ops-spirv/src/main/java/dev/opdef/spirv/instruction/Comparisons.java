package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.BoolOrVector;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.SameOperandTypesUpToSign;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Version;

/** Comparisons of numbers. An ordered comparison fails on a NaN, and an unordered one holds. */
public interface Comparisons {
  /** Gives a boolean for each pair of components of two values. */
  @Group("Comparisons and logic")
  @Pure
  @SameOperandTypesUpToSign
  @SameOperandsAndResultShape
  @TypesMatchWith(
      summary = "type of result to correspond to the `i1` equivalent of the operand",
      from = "operand1",
      to = "result",
      by = BoolOfSameShape.class)
  @Format("$operand1 `,` $operand2 `:` shared-type(type($operand1) `,` type($operand2)) attr-dict")
  interface ComparisonOp extends SpirvOp {
    /** The left operand. */
    @Operand
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    Value<Type> operand2();

    /** Where the relation holds. */
    @Result
    @BoolOrVector
    Value<Type> result();
  }

  /** Compares integers of one width and any signedness. */
  @UsableInSpecConstantOp
  @Where(
      members = {"operand1", "operand2"},
      is = IntegerOrVector.class)
  interface IntegerComparisonOp extends ComparisonOp {}

  /** Compares floats of one type. */
  @Where(
      members = {"operand1", "operand2"},
      is = FloatOrVector.class)
  interface FloatComparisonOp extends ComparisonOp {}

  /** Tests whether two integers have the same bits. */
  @Op(name = "IEqual", opcode = 170)
  @Commutative
  @Example("%r = spirv.IEqual %a, %b : vector<2xi32>")
  interface IEqualOp extends IntegerComparisonOp {}

  /** Tests whether two integers differ in any bit. */
  @Op(name = "INotEqual", opcode = 171)
  @Commutative
  @Example("%r = spirv.INotEqual %a, %b : vector<2xi32>")
  interface INotEqualOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is below the second, both read as signed. */
  @Op(name = "SLessThan", opcode = 177)
  @Example("%r = spirv.SLessThan %a, %b : vector<2xi32>")
  interface SLessThanOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is at most the second, both read as signed. */
  @Op(name = "SLessThanEqual", opcode = 179)
  @Example("%r = spirv.SLessThanEqual %a, %b : vector<2xi32>")
  interface SLessThanEqualOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is above the second, both read as signed. */
  @Op(name = "SGreaterThan", opcode = 173)
  @Example("%r = spirv.SGreaterThan %a, %b : vector<2xi32>")
  interface SGreaterThanOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is at least the second, both read as signed. */
  @Op(name = "SGreaterThanEqual", opcode = 175)
  @Example("%r = spirv.SGreaterThanEqual %a, %b : vector<2xi32>")
  interface SGreaterThanEqualOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is below the second, both read as unsigned. */
  @Op(name = "ULessThan", opcode = 176)
  @Example("%r = spirv.ULessThan %a, %b : vector<2xi32>")
  interface ULessThanOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is at most the second, both read as unsigned. */
  @Op(name = "ULessThanEqual", opcode = 178)
  @Example("%r = spirv.ULessThanEqual %a, %b : vector<2xi32>")
  interface ULessThanEqualOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is above the second, both read as unsigned. */
  @Op(name = "UGreaterThan", opcode = 172)
  @Example("%r = spirv.UGreaterThan %a, %b : vector<2xi32>")
  interface UGreaterThanOp extends IntegerComparisonOp {}

  /** Tests whether the first integer is at least the second, both read as unsigned. */
  @Op(name = "UGreaterThanEqual", opcode = 174)
  @Example("%r = spirv.UGreaterThanEqual %a, %b : vector<2xi32>")
  interface UGreaterThanEqualOp extends IntegerComparisonOp {}

  /** Tests whether two floats are equal. A NaN gives false. */
  @Op(name = "FOrdEqual", opcode = 180)
  @Commutative
  @Example("%r = spirv.FOrdEqual %a, %b : f32")
  interface FOrdEqualOp extends FloatComparisonOp {}

  /** Tests whether two floats are equal. A NaN gives true. */
  @Op(name = "FUnordEqual", opcode = 181)
  @Commutative
  @Example("%r = spirv.FUnordEqual %a, %b : f32")
  interface FUnordEqualOp extends FloatComparisonOp {}

  /** Tests whether two floats differ. A NaN gives false. */
  @Op(name = "FOrdNotEqual", opcode = 182)
  @Commutative
  @Example("%r = spirv.FOrdNotEqual %a, %b : f32")
  interface FOrdNotEqualOp extends FloatComparisonOp {}

  /** Tests whether two floats differ. A NaN gives true. */
  @Op(name = "FUnordNotEqual", opcode = 183)
  @Commutative
  @Example("%r = spirv.FUnordNotEqual %a, %b : f32")
  interface FUnordNotEqualOp extends FloatComparisonOp {}

  /** Tests whether the first float is below the second. A NaN gives false. */
  @Op(name = "FOrdLessThan", opcode = 184)
  @Example("%r = spirv.FOrdLessThan %a, %b : f32")
  interface FOrdLessThanOp extends FloatComparisonOp {}

  /** Tests whether the first float is below the second. A NaN gives true. */
  @Op(name = "FUnordLessThan", opcode = 185)
  @Example("%r = spirv.FUnordLessThan %a, %b : f32")
  interface FUnordLessThanOp extends FloatComparisonOp {}

  /** Tests whether the first float is at most the second. A NaN gives false. */
  @Op(name = "FOrdLessThanEqual", opcode = 188)
  @Example("%r = spirv.FOrdLessThanEqual %a, %b : f32")
  interface FOrdLessThanEqualOp extends FloatComparisonOp {}

  /** Tests whether the first float is at most the second. A NaN gives true. */
  @Op(name = "FUnordLessThanEqual", opcode = 189)
  @Example("%r = spirv.FUnordLessThanEqual %a, %b : f32")
  interface FUnordLessThanEqualOp extends FloatComparisonOp {}

  /** Tests whether the first float is above the second. A NaN gives false. */
  @Op(name = "FOrdGreaterThan", opcode = 186)
  @Example("%r = spirv.FOrdGreaterThan %a, %b : f32")
  interface FOrdGreaterThanOp extends FloatComparisonOp {}

  /** Tests whether the first float is above the second. A NaN gives true. */
  @Op(name = "FUnordGreaterThan", opcode = 187)
  @Example("%r = spirv.FUnordGreaterThan %a, %b : f32")
  interface FUnordGreaterThanOp extends FloatComparisonOp {}

  /** Tests whether the first float is at least the second. A NaN gives false. */
  @Op(name = "FOrdGreaterThanEqual", opcode = 190)
  @Example("%r = spirv.FOrdGreaterThanEqual %a, %b : f32")
  interface FOrdGreaterThanEqualOp extends FloatComparisonOp {}

  /** Tests whether the first float is at least the second. A NaN gives true. */
  @Op(name = "FUnordGreaterThanEqual", opcode = 191)
  @Example("%r = spirv.FUnordGreaterThanEqual %a, %b : f32")
  interface FUnordGreaterThanEqualOp extends FloatComparisonOp {}

  /** Tests whether neither of two floats is a NaN. */
  @Op(name = "Ordered", opcode = 162)
  @Requires(capabilities = Capability.KERNEL)
  @Commutative
  @Example("%r = spirv.Ordered %a, %b : f32")
  interface OrderedOp extends FloatComparisonOp {}

  /** Tests whether either of two floats is a NaN. */
  @Op(name = "Unordered", opcode = 163)
  @Requires(capabilities = Capability.KERNEL)
  @Commutative
  @Example("%r = spirv.Unordered %a, %b : f32")
  interface UnorderedOp extends FloatComparisonOp {}

  /**
   * Tests whether one float is below or above another. It is an older name for {@code
   * FOrdNotEqual}.
   */
  @Op(name = "LessOrGreater", opcode = 161)
  @Requires(capabilities = Capability.KERNEL, until = Version.V1_5)
  @Commutative
  @Example("%r = spirv.LessOrGreater %a, %b : f32")
  interface LessOrGreaterOp extends FloatComparisonOp {}
}
