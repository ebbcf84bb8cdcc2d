package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.FloatOrVectorOrMatrix;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.OperandConditions;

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
  @Example(value = "%r = spirv.FNegate %a : f32", given = "0.0", gives = "-0.0")
  interface FNegateOp extends SpirvOp {
    /** The float to negate. */
    @Operand
    @FloatOrVectorOrMatrix
    Value<Type> operand();

    /** Its negation. */
    @Result
    @FloatOrVectorOrMatrix
    Value<Type> result();

    @Evaluate
    static double negate(double a) {
      return -a;
    }
  }

  /** Adds two floats. */
  @Op(name = "FAdd", opcode = 129)
  @Commutative
  @Describe(member = "operand1", as = "One term.")
  @Describe(member = "operand2", as = "The other term.")
  @Describe(member = "result", as = "`operand1 + operand2`.")
  @Example(
      value = "%r = spirv.FAdd %a, %b : vector<4xf32>",
      given = {"[1.5, -3.0, 1.0, inf]", "[0.5, 2.0, 0.0, inf]"},
      gives = "[2.0, -1.0, 1.0, inf]")
  interface FAddOp extends FloatBinaryOp {
    @Evaluate
    static double add(double a, double b) {
      return a + b;
    }
  }

  /** Subtracts the second float from the first. */
  @Op(name = "FSub", opcode = 131)
  @Describe(member = "operand1", as = "What is subtracted from.")
  @Describe(member = "operand2", as = "What is subtracted.")
  @Describe(member = "result", as = "`operand1 - operand2`.")
  @Example(
      value = "%r = spirv.FSub %a, %b : vector<4xf32>",
      given = {"[1.5, -3.0, 1.0, inf]", "[0.5, 2.0, 0.0, inf]"},
      gives = "[1.0, -5.0, 1.0, nan]")
  interface FSubOp extends FloatBinaryOp {
    @Evaluate
    static double subtract(double a, double b) {
      return a - b;
    }
  }

  /** Multiplies two floats. */
  @Op(name = "FMul", opcode = 133)
  @Commutative
  @BinaryRule(
      value = "the factors must not be NVIDIA's cooperative matrices",
      brokenIf = CooperativeConditions.NvMatrix.class)
  @Describe(member = "operand1", as = "One factor.")
  @Describe(member = "operand2", as = "The other factor.")
  @Describe(member = "result", as = "`operand1 * operand2`.")
  @Example(
      value = "%r = spirv.FMul %a, %b : vector<4xf32>",
      given = {"[1.5, -3.0, 1.0, inf]", "[0.5, 2.0, 0.0, inf]"},
      gives = "[0.75, -6.0, 0.0, inf]")
  interface FMulOp extends FloatBinaryOp {
    @Evaluate
    static double multiply(double a, double b) {
      return a * b;
    }
  }

  /** Divides the first float by the second. */
  @Op(name = "FDiv", opcode = 136)
  @RequiresIf(
      when = OperandConditions.StatedRounding.class,
      capabilities = Capability.ROUNDED_DIVIDE_SQRT_INTEL)
  @Describe(member = "operand1", as = "The dividend.")
  @Describe(member = "operand2", as = "The divisor.")
  @Describe(member = "result", as = "`operand1 / operand2`.")
  @Example(
      value = "%r = spirv.FDiv %a, %b : vector<4xf32>",
      given = {"[1.5, -3.0, 1.0, inf]", "[0.5, 2.0, 0.0, inf]"},
      gives = "[3.0, -1.5, inf, nan]")
  interface FDivOp extends FloatBinaryOp {
    @Evaluate
    static double divide(double a, double b) {
      return a / b;
    }
  }

  /** Gives the remainder of a division of floats, with the sign of the dividend. */
  @Op(name = "FRem", opcode = 140)
  @Where(is = FloatOrVector.class)
  @Describe(member = "operand1", as = "The dividend.")
  @Describe(member = "operand2", as = "The divisor.")
  @Describe(member = "result", as = "The remainder: zero, or with the sign of `operand1`.")
  @UndefinedIf("the divisor `operand2` is zero")
  @Example(
      value = "%r = spirv.FRem %a, %b : vector<4xf32>",
      given = {"[5.5, -5.5, 5.5, -5.5]", "[2.0, 2.0, -2.0, -2.0]"},
      gives = "[1.5, -1.5, 1.5, -1.5]")
  interface FRemOp extends FloatBinaryOp {
    @Evaluate
    static double remainder(double a, double b) {
      Undefined.unless(b != 0, "division by zero");
      return a % b;
    }
  }

  /** Gives the remainder of a division of floats, with the sign of the divisor. */
  @Op(name = "FMod", opcode = 141)
  @Where(is = FloatOrVector.class)
  @Describe(member = "operand1", as = "The dividend.")
  @Describe(member = "operand2", as = "The divisor.")
  @Describe(member = "result", as = "The remainder: zero, or with the sign of `operand2`.")
  @UndefinedIf("the divisor `operand2` is zero")
  @Example(
      value = "%r = spirv.FMod %a, %b : vector<4xf32>",
      given = {"[5.5, -5.5, 5.5, -5.5]", "[2.0, 2.0, -2.0, -2.0]"},
      gives = "[1.5, 0.5, -0.5, -1.5]")
  interface FModOp extends FloatBinaryOp {
    @Evaluate
    static double modulo(double a, double b) {
      double rest = FRemOp.remainder(a, b);
      return rest == 0 || (rest < 0) == (b < 0) ? Math.copySign(rest, b) : rest + b;
    }
  }

  /** Multiplies two floats and adds a third, rounding only once. */
  @Op(name = "KHR.Fma", opcode = 4427)
  @Specification(ExtensionPages.KHR_FMA)
  @Group("Arithmetic")
  @Requires(capabilities = Capability.FMA_KHR)
  @Pure
  @SameOperandsAndResultType
  @Format("operands attr-dict `:` type($result)")
  @Example(
      value = "%r = spirv.KHR.Fma %a, %b, %c : f32",
      given = {"4097.0", "4097.0", "-16785408.0"},
      gives = "1.0")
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

    /** {@code operand1 * operand2 + operand3}, rounded once. */
    @Result
    @FloatOrVector
    Value<Type> result();

    /** Keeps the whole product. */
    @Evaluate
    static double fma(double a, double b, double c, @Of("result") FloatType type) {
      return Scalars.fma(a, b, c, type);
    }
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
  @Specification(ExtensionPages.EXT_ARITHMETIC_FENCE)
  @Requires(capabilities = Capability.ARITHMETIC_FENCE_EXT)
  @Describe(member = "operand", as = "The float to shield.")
  @Describe(member = "result", as = "The same float.")
  @Example(
      value = "%r = spirv.EXT.ArithmeticFence %a : vector<2xf32>",
      given = "[1.5, -0.0]",
      gives = "[1.5, -0.0]")
  interface ExtArithmeticFenceOp extends FloatUnaryOp {
    @Evaluate
    static Datum pass(Datum operand) {
      return operand;
    }
  }
}
