package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.WithItself;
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
    /** The left side of the comparison. */
    @Operand
    Value<Type> operand1();

    /** Its right side. */
    @Operand
    Value<Type> operand2();

    /** For each component, whether the relation holds. */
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
  @WithItself("true")
  @Example(
      value = "%r = spirv.IEqual %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[false, true, false]")
  @Example(
      caption = "With types that differ in signedness, both are written.",
      value = "%r = spirv.IEqual %a, %b : si32, i32")
  interface IEqualOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Unsigned long a, @Unsigned long b) {
      return a == b;
    }
  }

  /** Tests whether two integers differ in any bit. */
  @Op(name = "INotEqual", opcode = 171)
  @Commutative
  @WithItself("false")
  @Example(
      value = "%r = spirv.INotEqual %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[true, false, true]")
  interface INotEqualOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Unsigned long a, @Unsigned long b) {
      return a != b;
    }
  }

  /** Tests whether the first integer is below the second, both read as signed. */
  @Op(name = "SLessThan", opcode = 177)
  @WithItself("false")
  @Example(
      value = "%r = spirv.SLessThan %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[true, false, true]")
  interface SLessThanOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Signed long a, @Signed long b) {
      return a < b;
    }
  }

  /** Tests whether the first integer is at most the second, both read as signed. */
  @Op(name = "SLessThanEqual", opcode = 179)
  @WithItself("true")
  @Example(
      value = "%r = spirv.SLessThanEqual %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[true, true, true]")
  interface SLessThanEqualOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Signed long a, @Signed long b) {
      return a <= b;
    }
  }

  /** Tests whether the first integer is above the second, both read as signed. */
  @Op(name = "SGreaterThan", opcode = 173)
  @WithItself("false")
  @Example(
      value = "%r = spirv.SGreaterThan %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[false, false, false]")
  interface SGreaterThanOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Signed long a, @Signed long b) {
      return a > b;
    }
  }

  /** Tests whether the first integer is at least the second, both read as signed. */
  @Op(name = "SGreaterThanEqual", opcode = 175)
  @WithItself("true")
  @Example(
      value = "%r = spirv.SGreaterThanEqual %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[false, true, false]")
  interface SGreaterThanEqualOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Signed long a, @Signed long b) {
      return a >= b;
    }
  }

  /** Tests whether the first integer is below the second, both read as unsigned. */
  @Op(name = "ULessThan", opcode = 176)
  @WithItself("false")
  @Example(
      value = "%r = spirv.ULessThan %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[true, false, false]")
  interface ULessThanOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Unsigned long a, @Unsigned long b) {
      return Long.compareUnsigned(a, b) < 0;
    }
  }

  /** Tests whether the first integer is at most the second, both read as unsigned. */
  @Op(name = "ULessThanEqual", opcode = 178)
  @WithItself("true")
  @Example(
      value = "%r = spirv.ULessThanEqual %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[true, true, false]")
  interface ULessThanEqualOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Unsigned long a, @Unsigned long b) {
      return Long.compareUnsigned(a, b) <= 0;
    }
  }

  /** Tests whether the first integer is above the second, both read as unsigned. */
  @Op(name = "UGreaterThan", opcode = 172)
  @WithItself("false")
  @Example(
      value = "%r = spirv.UGreaterThan %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[false, false, true]")
  interface UGreaterThanOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Unsigned long a, @Unsigned long b) {
      return Long.compareUnsigned(a, b) > 0;
    }
  }

  /** Tests whether the first integer is at least the second, both read as unsigned. */
  @Op(name = "UGreaterThanEqual", opcode = 174)
  @WithItself("true")
  @Example(
      value = "%r = spirv.UGreaterThanEqual %a, %b : vector<3xi32>",
      given = {"[1, 2, -1]", "[2, 2, 1]"},
      gives = "[false, true, true]")
  interface UGreaterThanEqualOp extends IntegerComparisonOp {
    @Evaluate
    static boolean holds(@Unsigned long a, @Unsigned long b) {
      return Long.compareUnsigned(a, b) >= 0;
    }
  }

  /** Tests whether two floats are equal. A NaN gives false. */
  @Op(name = "FOrdEqual", opcode = 180)
  @Commutative
  @Example(
      value = "%r = spirv.FOrdEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, true, false, false]")
  interface FOrdEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a == b;
    }
  }

  /** Tests whether two floats are equal. A NaN gives true. */
  @Op(name = "FUnordEqual", opcode = 181)
  @Commutative
  @Example(
      value = "%r = spirv.FUnordEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, true, false, true]")
  interface FUnordEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return UnorderedOp.holds(a, b) || a == b;
    }
  }

  /** Tests whether two floats differ. A NaN gives false. */
  @Op(name = "FOrdNotEqual", opcode = 182)
  @Commutative
  @Example(
      value = "%r = spirv.FOrdNotEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, false, true, false]")
  interface FOrdNotEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a < b || a > b;
    }
  }

  /** Tests whether two floats differ. A NaN gives true. */
  @Op(name = "FUnordNotEqual", opcode = 183)
  @Commutative
  @Example(
      value = "%r = spirv.FUnordNotEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, false, true, true]")
  interface FUnordNotEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a != b;
    }
  }

  /** Tests whether the first float is below the second. A NaN gives false. */
  @Op(name = "FOrdLessThan", opcode = 184)
  @Example(
      value = "%r = spirv.FOrdLessThan %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, false, false, false]")
  interface FOrdLessThanOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a < b;
    }
  }

  /** Tests whether the first float is below the second. A NaN gives true. */
  @Op(name = "FUnordLessThan", opcode = 185)
  @Example(
      value = "%r = spirv.FUnordLessThan %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, false, false, true]")
  interface FUnordLessThanOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return UnorderedOp.holds(a, b) || a < b;
    }
  }

  /** Tests whether the first float is at most the second. A NaN gives false. */
  @Op(name = "FOrdLessThanEqual", opcode = 188)
  @Example(
      value = "%r = spirv.FOrdLessThanEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, true, false, false]")
  interface FOrdLessThanEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a <= b;
    }
  }

  /** Tests whether the first float is at most the second. A NaN gives true. */
  @Op(name = "FUnordLessThanEqual", opcode = 189)
  @Example(
      value = "%r = spirv.FUnordLessThanEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, true, false, true]")
  interface FUnordLessThanEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return UnorderedOp.holds(a, b) || a <= b;
    }
  }

  /** Tests whether the first float is above the second. A NaN gives false. */
  @Op(name = "FOrdGreaterThan", opcode = 186)
  @Example(
      value = "%r = spirv.FOrdGreaterThan %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, false, true, false]")
  interface FOrdGreaterThanOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a > b;
    }
  }

  /** Tests whether the first float is above the second. A NaN gives true. */
  @Op(name = "FUnordGreaterThan", opcode = 187)
  @Example(
      value = "%r = spirv.FUnordGreaterThan %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, false, true, true]")
  interface FUnordGreaterThanOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return UnorderedOp.holds(a, b) || a > b;
    }
  }

  /** Tests whether the first float is at least the second. A NaN gives false. */
  @Op(name = "FOrdGreaterThanEqual", opcode = 190)
  @Example(
      value = "%r = spirv.FOrdGreaterThanEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, true, true, false]")
  interface FOrdGreaterThanEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return a >= b;
    }
  }

  /** Tests whether the first float is at least the second. A NaN gives true. */
  @Op(name = "FUnordGreaterThanEqual", opcode = 191)
  @Example(
      value = "%r = spirv.FUnordGreaterThanEqual %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, true, true, true]")
  interface FUnordGreaterThanEqualOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return UnorderedOp.holds(a, b) || a >= b;
    }
  }

  /** Tests whether neither of two floats is a NaN. */
  @Op(name = "Ordered", opcode = 162)
  @Requires(capabilities = Capability.KERNEL)
  @Commutative
  @Example(
      value = "%r = spirv.Ordered %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, true, true, false]")
  interface OrderedOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return !UnorderedOp.holds(a, b);
    }
  }

  /** Tests whether either of two floats is a NaN. */
  @Op(name = "Unordered", opcode = 163)
  @Requires(capabilities = Capability.KERNEL)
  @Commutative
  @Example(
      value = "%r = spirv.Unordered %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[false, false, false, true]")
  interface UnorderedOp extends FloatComparisonOp {
    @Evaluate
    static boolean holds(double a, double b) {
      return Double.isNaN(a) || Double.isNaN(b);
    }
  }

  /**
   * Tests whether one float is below or above another. It is an older name for {@code
   * FOrdNotEqual}.
   */
  @Op(name = "LessOrGreater", opcode = 161)
  @Requires(capabilities = Capability.KERNEL, until = Version.V1_5)
  @Commutative
  @Obsolete("Use `spirv.FOrdNotEqual`.")
  @Example(
      value = "%r = spirv.LessOrGreater %a, %b : vector<4xf32>",
      given = {"[1.0, 2.0, 3.0, nan]", "2.0"},
      gives = "[true, false, true, false]")
  @EvaluatedAs(FOrdNotEqualOp.class)
  interface LessOrGreaterOp extends FloatComparisonOp {}
}
