package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.meaning.Bits;
import dev.opdef.dsl.meaning.Of;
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
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.rule.BoolOfSameShape;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.availability.RequiresIf;
import dev.opdef.spirv.constraint.BoolOrVector;
import dev.opdef.spirv.constraint.FixedVectorOf;
import dev.opdef.spirv.constraint.FloatOrVector;
import dev.opdef.spirv.constraint.GivesVariablePointer;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.SpirvBool;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.instruction.Answers.BoolAnswerOp;
import dev.opdef.spirv.instruction.Comparisons.ComparisonOp;
import dev.opdef.spirv.instruction.Comparisons.IEqualOp;
import dev.opdef.spirv.instruction.Comparisons.INotEqualOp;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.PartData;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.ImageConditions;
import dev.opdef.spirv.rule.OperandConditions;
import dev.opdef.spirv.rule.PointerConditions;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Tests of one value, and instructions on booleans. */
public interface Logic {
  /** Gives a boolean for each component of a value. */
  @Group("Comparisons and logic")
  @Pure
  @SameOperandsAndResultShape
  @TypesMatchWith(
      summary = "type of result to correspond to the `i1` equivalent of the operand",
      from = "operand",
      to = "result",
      by = BoolOfSameShape.class)
  @Format("$operand `:` type($operand) attr-dict")
  interface TestOp extends SpirvOp {
    /** The value to test. */
    @Operand
    Value<Type> operand();

    /** For each component, whether the test holds. */
    @Result
    @BoolOrVector
    Value<Type> result();
  }

  /** Tests what class of number a float is. */
  @Where(members = "operand", is = FloatOrVector.class)
  interface FloatTestOp extends TestOp {}

  /** Tests whether a float is not a number. */
  @Op(name = "IsNan", opcode = 156)
  @Example(
      value = "%r = spirv.IsNan %a : vector<4xf32>",
      given = "[1.0, -0.0, -inf, nan]",
      gives = "[false, false, false, true]")
  interface IsNanOp extends FloatTestOp {
    @Evaluate
    static boolean holds(double a) {
      return Double.isNaN(a);
    }
  }

  /** Tests whether a float is an infinity of either sign. */
  @Op(name = "IsInf", opcode = 157)
  @Example(
      value = "%r = spirv.IsInf %a : vector<4xf32>",
      given = "[1.0, -0.0, -inf, nan]",
      gives = "[false, false, true, false]")
  interface IsInfOp extends FloatTestOp {
    @Evaluate
    static boolean holds(double a) {
      return Double.isInfinite(a);
    }
  }

  /** Tests whether a float is neither an infinity nor a NaN. */
  @Op(name = "IsFinite", opcode = 158)
  @Requires(capabilities = Capability.KERNEL)
  @Example(
      value = "%r = spirv.IsFinite %a : vector<4xf32>",
      given = "[1.0, -0.0, -inf, nan]",
      gives = "[true, true, false, false]")
  interface IsFiniteOp extends FloatTestOp {
    @Evaluate
    static boolean holds(double a) {
      return Double.isFinite(a);
    }
  }

  /** Tests whether a float is finite, not zero and not subnormal. */
  @Op(name = "IsNormal", opcode = 159)
  @Requires(capabilities = Capability.KERNEL)
  @Example(
      value = "%r = spirv.IsNormal %a : vector<4xf32>",
      given = "[1.0, 0.0, 1e-40, inf]",
      gives = "[true, false, false, false]")
  interface IsNormalOp extends FloatTestOp {
    @Evaluate
    static boolean holds(double a, @Of("operand") FloatType type) {
      return Scalars.isNormal(a, type);
    }
  }

  /** Tests the sign bit of a float, which negative zero has too. */
  @Op(name = "SignBitSet", opcode = 160)
  @Requires(capabilities = Capability.KERNEL)
  @Example(
      value = "%r = spirv.SignBitSet %a : vector<4xf32>",
      given = "[1.0, 0.0, -0.0, -inf]",
      gives = "[false, false, true, true]")
  interface SignBitSetOp extends FloatTestOp {
    @Evaluate
    static boolean holds(@Bits long a, @Of("operand") int width) {
      return Scalars.signed(a, width) < 0;
    }
  }

  /** Turns true into false, and false into true. */
  @Op(name = "LogicalNot", opcode = 168)
  @UsableInSpecConstantOp
  @Where(members = "operand", is = BoolOrVector.class)
  @Involution
  @Describe(member = "operand", as = "The boolean to negate, or a vector of them.")
  @Describe(member = "result", as = "`!operand`.")
  @Example(value = "%r = spirv.LogicalNot %a : i1", given = "true", gives = "false")
  interface LogicalNotOp extends TestOp {
    @Evaluate
    static boolean not(boolean a) {
      return !a;
    }

    /** The negation of a test for equality is the opposite test. */
    @Rewrite
    @Example(
        value =
            """
              %c = spirv.LogicalNotEqual %a, %b : i1
              %r = spirv.LogicalNot %c : i1""",
        becomes = "%r = spirv.LogicalEqual %a, %b : i1")
    @Example(
        value =
            """
              %c = spirv.IEqual %a, %b : i8
              %r = spirv.LogicalNot %c : i1""",
        becomes = "%r = spirv.INotEqual %a, %b : i8")
    default Optional<ComparisonOp> ofEquality(@From("operand") ComparisonOp test, SpirvOps spirv) {
      Value<Type> a = test.operand1();
      Value<Type> b = test.operand2();
      if (test instanceof IEqualOp) {
        return Optional.of(spirv.iNotEqual(a, b));
      } else if (test instanceof INotEqualOp) {
        return Optional.of(spirv.iEqual(a, b));
      } else if (test instanceof LogicalEqualOp) {
        return Optional.of(spirv.logicalNotEqual(a, b));
      }
      return test instanceof LogicalNotEqualOp
          ? Optional.of(spirv.logicalEqual(a, b))
          : Optional.empty();
    }
  }

  /** Combines two booleans, component by component. */
  @Commutative
  @UsableInSpecConstantOp
  @Where(
      members = {"operand1", "operand2"},
      is = BoolOrVector.class)
  @Describe(member = "operand1", as = "One boolean, or a vector of them.")
  @Describe(member = "operand2", as = "The other boolean, or vector of them.")
  interface LogicalBinaryOp extends ComparisonOp {}

  /** Tests whether two booleans are both true. */
  @Op(name = "LogicalAnd", opcode = 167)
  @Idempotent
  @Neutral("true")
  @Absorbing("false")
  @Describe(member = "result", as = "`operand1 && operand2`.")
  @Example(
      value = "%r = spirv.LogicalAnd %a, %b : vector<4xi1>",
      given = {"[false, false, true, true]", "[false, true, false, true]"},
      gives = "[false, false, false, true]")
  interface LogicalAndOp extends LogicalBinaryOp {
    @Evaluate
    static boolean holds(boolean a, boolean b) {
      return a && b;
    }
  }

  /** Tests whether at least one of two booleans is true. */
  @Op(name = "LogicalOr", opcode = 166)
  @Idempotent
  @Neutral("false")
  @Absorbing("true")
  @Describe(member = "result", as = "`operand1 || operand2`.")
  @Example(
      value = "%r = spirv.LogicalOr %a, %b : vector<4xi1>",
      given = {"[false, false, true, true]", "[false, true, false, true]"},
      gives = "[false, true, true, true]")
  interface LogicalOrOp extends LogicalBinaryOp {
    @Evaluate
    static boolean holds(boolean a, boolean b) {
      return a || b;
    }
  }

  /** Tests whether two booleans agree. */
  @Op(name = "LogicalEqual", opcode = 164)
  @Neutral("true")
  @WithItself("true")
  @Describe(member = "result", as = "`operand1 == operand2`.")
  @Example(
      value = "%r = spirv.LogicalEqual %a, %b : vector<4xi1>",
      given = {"[false, false, true, true]", "[false, true, false, true]"},
      gives = "[true, false, false, true]")
  interface LogicalEqualOp extends LogicalBinaryOp {
    @Evaluate
    static boolean holds(boolean a, boolean b) {
      return a == b;
    }
  }

  /** Tests whether exactly one of two booleans is true. */
  @Op(name = "LogicalNotEqual", opcode = 165)
  @Neutral("false")
  @WithItself("false")
  @Describe(member = "result", as = "`operand1 != operand2`.")
  @Example(
      value = "%r = spirv.LogicalNotEqual %a, %b : vector<4xi1>",
      given = {"[false, false, true, true]", "[false, true, false, true]"},
      gives = "[false, true, true, false]")
  interface LogicalNotEqualOp extends LogicalBinaryOp {
    @Evaluate
    static boolean holds(boolean a, boolean b) {
      return a != b;
    }
  }

  /** Reduces a vector of booleans to one. */
  @Group("Comparisons and logic")
  @Pure
  @Format("$vector `:` type($vector) attr-dict")
  interface BoolReductionOp extends BoolAnswerOp {
    /** The booleans to combine. */
    @Operand
    @FixedVectorOf(SpirvBool.class)
    Value<VectorType> vector();
  }

  /** Tests whether some component of a vector is true. */
  @Op(name = "Any", opcode = 154)
  @Describe(member = "result", as = "False only if all components are false.")
  @Example(
      value = "%r = spirv.Any %a : vector<4xi1>",
      given = "[false, true, false, false]",
      gives = "true")
  interface AnyOp extends BoolReductionOp {
    @Evaluate
    static boolean any(Tensor vector) {
      return Arrays.stream(vector.toLongArray()).anyMatch(each -> each != 0);
    }
  }

  /** Tests whether every component of a vector is true. */
  @Op(name = "All", opcode = 155)
  @Describe(member = "result", as = "True only if all components are true.")
  @Example(
      value = "%r = spirv.All %a : vector<4xi1>",
      given = "[true, true, false, true]",
      gives = "false")
  interface AllOp extends BoolReductionOp {
    @Evaluate
    static boolean all(Tensor vector) {
      return Arrays.stream(vector.toLongArray()).allMatch(each -> each != 0);
    }
  }

  /** Picks one of two values. A vector of conditions picks each component on its own. */
  @Op(name = "Select", opcode = 169)
  @Group("Comparisons and logic")
  @Pure
  @UsableInSpecConstantOp
  @AllTypesMatch({"true_value", "false_value", "result"})
  @RequiresIf(when = OperandConditions.WholeComposite.class, since = Version.V1_4)
  @RequiresIf(when = ImageConditions.Handle.class, capabilities = Capability.BINDLESS_TEXTURE_NV)
  @GivesVariablePointer
  @RequiresIf(
      when = PointerConditions.TakesTwoBuffers.class,
      capabilities = Capability.VARIABLE_POINTERS)
  @BinaryRule(
      value = "the values must not be cooperative matrices",
      brokenIf = CooperativeConditions.AnyMatrix.class)
  @Format("operands attr-dict `:` type($condition) `,` type($result)")
  @Example(
      value = "%r = spirv.Select %condition, %a, %b : vector<3xi1>, vector<3xf32>",
      given = {"[true, false, true]", "[1.0, 2.0, 3.0]", "[4.0, 5.0, 6.0]"},
      gives = "[1.0, 5.0, 3.0]")
  @Example(
      caption = "One condition for a whole vector.",
      value = "%r = spirv.Select %condition, %a, %b : i1, vector<3xf32>")
  interface SelectOp extends SpirvOp {
    /** Which value to pick. */
    @Operand
    @BoolOrVector
    Value<Type> condition();

    /** The value for true. */
    @Operand
    @AnySpirvType
    Value<Type> trueValue();

    /** The value for false. */
    @Operand
    @AnySpirvType
    Value<Type> falseValue();

    /** The picked value. */
    @Result
    @AnySpirvType
    Value<Type> result();

    /** If {@code condition} is a vector, the values are vectors of the same length. */
    @Verify
    default void hasConditionForEachComponent(Diagnostics out) {
      Type condition = condition().type();
      out.require(
          !Components.isVector(condition) || Components.haveSameShape(condition, result().type()),
          "result must be a vector as long as the condition '%s', but is '%s'",
          condition,
          result().type());
    }

    /** What is not picked may be undefined. */
    @Evaluate
    static Datum pick(Tensor condition, Datum ifTrue, Datum ifFalse) {
      if (condition.rank() == 0) {
        return condition.booleanAt(0) ? ifTrue : ifFalse;
      }
      long[] picks = condition.toLongArray();
      return PartData.joined(List.of(ifTrue, ifFalse))
          .gather(condition.shape(), i -> picks[i] != 0 ? i : picks.length + i);
    }

    /** A known condition picks its value. */
    @Rewrite
    @Example(
        value =
            """
              %true = spirv.Constant true
              %r = spirv.Select %true, %a, %b : i1, f32""",
        becomes = "%a")
    default Value<?> ofConstant(@From("condition") boolean holds) {
      return holds ? trueValue() : falseValue();
    }

    /** Between equal values there is no choice. */
    @Rewrite
    @Example(value = "%r = spirv.Select %c, %a, %a : i1, f32", becomes = "%a")
    default Value<?> ofEqualValues(@From({"true_value", "false_value"}) Value<?> same) {
      return same;
    }
  }

  /** Lets the compiler rely on a condition. */
  @Op(name = "KHR.AssumeTrue", opcode = 5630)
  @Specification(ExtensionPages.KHR_EXPECT_ASSUME)
  @Group("Comparisons and logic")
  @Requires(
      capabilities = Capability.EXPECT_ASSUME_KHR,
      extensions = Extension.SPV_KHR_EXPECT_ASSUME)
  @Format("$condition attr-dict")
  @UndefinedIf("`condition` is false")
  @Example(value = "spirv.KHR.AssumeTrue %condition", given = "false", gives = "undefined")
  interface KhrAssumeTrueOp extends SpirvOp {
    /** What always holds here. */
    @Operand
    @SpirvBool
    Value<Type> condition();

    @Evaluate
    static void assume(boolean condition) {
      Undefined.unless(condition, "the condition is false");
    }
  }

  /** Passes a value on, and tells the compiler what it most likely is. */
  @Op(name = "KHR.Expect", opcode = 5631)
  @Specification(ExtensionPages.KHR_EXPECT_ASSUME)
  @Group("Comparisons and logic")
  @Requires(
      capabilities = Capability.EXPECT_ASSUME_KHR,
      extensions = Extension.SPV_KHR_EXPECT_ASSUME)
  @Pure
  @SameOperandsAndResultType
  @Format("operands attr-dict `:` type($result)")
  @Example(
      value = "%r = spirv.KHR.Expect %value, %likely : i32",
      given = {"3", "0"},
      gives = "3")
  interface KhrExpectOp extends SpirvOp {
    /** The value that is passed on. */
    @Operand
    @AnyOf({IntegerOrVector.class, BoolOrVector.class})
    Value<Type> value();

    /** Its likely value. */
    @Operand
    Value<Type> expectedValue();

    /** The value, unchanged. */
    @Result
    Value<Type> result();

    @Evaluate
    static Datum pass(Datum value, Datum expected) {
      return value;
    }
  }
}
