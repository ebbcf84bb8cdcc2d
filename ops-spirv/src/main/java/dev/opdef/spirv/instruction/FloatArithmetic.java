package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.FloatOrVectorOrMatrix;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;

/** Arithmetic on floats. */
public interface FloatArithmetic {
  /** Combines two floats, component by component. */
  @Group("Arithmetic")
  @Pure
  @UsableInSpecConstantOp
  @AllTypesMatch({"operand1", "operand2", "result"})
  @Format("operands attr-dict `:` type($result)")
  interface FloatBinaryOp extends SpirvOp {
    /** The left operand. */
    @Operand
    @FloatOrVectorOrMatrix
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    @FloatOrVectorOrMatrix
    Value<Type> operand2();

    /** The outcome. */
    @Result
    @FloatOrVectorOrMatrix
    Value<Type> result();
  }

  /** Flips the sign of a float, of zero too. */
  @Op(name = "FNegate", opcode = 127)
  @Group("Arithmetic")
  @Pure
  @UsableInSpecConstantOp
  @AllTypesMatch({"operand", "result"})
  @Format("operands attr-dict `:` type($result)")
  @Example("%r = spirv.FNegate %a : f32")
  interface FNegateOp extends SpirvOp {
    /** The float. */
    @Operand
    @FloatOrVectorOrMatrix
    Value<Type> operand();

    /** Its negation. */
    @Result
    @FloatOrVectorOrMatrix
    Value<Type> result();
  }

  /** Adds two floats. */
  @Op(name = "FAdd", opcode = 129)
  @Commutative
  @Example("%r = spirv.FAdd %a, %b : vector<4xf32>")
  interface FAddOp extends FloatBinaryOp {}

  /** Subtracts the second float from the first. */
  @Op(name = "FSub", opcode = 131)
  @Example("%r = spirv.FSub %a, %b : vector<4xf32>")
  interface FSubOp extends FloatBinaryOp {}

  /** Multiplies two floats. */
  @Op(name = "FMul", opcode = 133)
  @Commutative
  @Example("%r = spirv.FMul %a, %b : vector<4xf32>")
  interface FMulOp extends FloatBinaryOp {}

  /** Divides the first float by the second. */
  @Op(name = "FDiv", opcode = 136)
  @Example("%r = spirv.FDiv %a, %b : vector<4xf32>")
  interface FDivOp extends FloatBinaryOp {}

  /** Gives the remainder of a division of floats, with the sign of the dividend. */
  @Op(name = "FRem", opcode = 140)
  @Where(is = FloatOrVector.class)
  @Example("%r = spirv.FRem %a, %b : vector<4xf32>")
  interface FRemOp extends FloatBinaryOp {}

  /** Gives the remainder of a division of floats, with the sign of the divisor. */
  @Op(name = "FMod", opcode = 141)
  @Where(is = FloatOrVector.class)
  @Example("%r = spirv.FMod %a, %b : vector<4xf32>")
  interface FModOp extends FloatBinaryOp {}

  /** Multiplies two floats and adds a third, rounding only once. */
  @Op(name = "KHR.Fma", opcode = 4427)
  @Group("Arithmetic")
  @Requires(capabilities = Capability.FMA_KHR)
  @Pure
  @SameOperandsAndResultType
  @Format("operands attr-dict `:` type($result)")
  @Example("%r = spirv.KHR.Fma %a, %b, %c : f32")
  interface KhrFmaOp extends SpirvOp {
    /** The first factor. */
    @Operand
    @FloatOrVector
    Value<Type> operand1();

    /** The second factor. */
    @Operand
    @FloatOrVector
    Value<Type> operand2();

    /** The addend. */
    @Operand
    @FloatOrVector
    Value<Type> operand3();

    /** The outcome. */
    @Result
    @FloatOrVector
    Value<Type> result();
  }

  /** Maps a float to a float of the same type, component by component. */
  @Group("Arithmetic")
  @Pure
  @SameOperandsAndResultType
  @Format("$operand `:` type($operand) attr-dict")
  interface FloatUnaryOp extends SpirvOp {
    /** The input. */
    @Operand
    @FloatOrVector
    Value<Type> operand();

    /** The outcome. */
    @Result
    @FloatOrVector
    Value<Type> result();
  }

  /** Passes a float on, and keeps fast-math rewrites from reaching across it. */
  @Op(name = "EXT.ArithmeticFence", opcode = 6145)
  @Requires(capabilities = Capability.ARITHMETIC_FENCE_EXT)
  @Example("%r = spirv.EXT.ArithmeticFence %a : vector<2xf32>")
  interface ExtArithmeticFenceOp extends FloatUnaryOp {}
}
