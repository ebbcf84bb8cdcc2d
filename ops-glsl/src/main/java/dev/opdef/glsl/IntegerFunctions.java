package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.spirv.constraint.Int32OrVector;

/** Signs, limits and bit searches of integers. */
public interface IntegerFunctions {
  /** The magnitude of an integer that is read as signed. */
  @Op(name = "SAbs", opcode = 5)
  @Describe(member = "operand", as = "The integer, read as signed.")
  @Describe(
      member = "result",
      as =
          "`operand` if it is not negative, and otherwise `-operand`. The most negative value gives itself.")
  @Example(value = "%y = spirv.GL.SAbs %x : vector<2xi32>", given = "[-5, 3]", gives = "[5, 3]")
  @Example(
      caption = "With types that differ in signedness, both are written.",
      value = "%y = spirv.GL.SAbs %x : si32 -> ui32")
  interface SAbsOp extends IntegerUnaryOp {
    @Evaluate
    static long abs(@Signed long x) {
      return Math.abs(x);
    }
  }

  /** The sign of an integer, as -1, 0 or 1. */
  @Op(name = "SSign", opcode = 7)
  @Describe(member = "operand", as = "The integer, read as signed.")
  @Describe(member = "result", as = "-1 below zero, 1 above it, and 0 at it.")
  @Example(value = "%y = spirv.GL.SSign %x : vector<2xi32>", given = "[-5, 0]", gives = "[-1, 0]")
  interface SSignOp extends IntegerUnaryOp {
    @Evaluate
    static long sign(@Signed long x) {
      return Long.signum(x);
    }
  }

  /** The lesser of two integers, read as signed. */
  @Op(name = "SMin", opcode = 39)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The lesser one, chosen for each component.")
  @Example(
      value = "%r = spirv.GL.SMin %a, %b : i32",
      given = {"-1", "2"},
      gives = "-1")
  @Example(
      caption = "With types that differ in signedness, all are written.",
      value = "%r = spirv.GL.SMin %a, %b : si32, i32 -> si32")
  @EvaluatedAs(dev.opdef.spirv.opencl.IntegerFunctions.SMinOp.class)
  interface SMinOp extends IntegerBinaryOp {}

  /** The lesser of two integers, read as unsigned. */
  @Op(name = "UMin", opcode = 38)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The lesser one, chosen for each component.")
  @Example(
      value = "%r = spirv.GL.UMin %a, %b : i32",
      given = {"-1", "2"},
      gives = "2")
  @EvaluatedAs(dev.opdef.spirv.opencl.IntegerFunctions.UMinOp.class)
  interface UMinOp extends IntegerBinaryOp {}

  /** The greater of two integers, read as signed. */
  @Op(name = "SMax", opcode = 42)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The greater one, chosen for each component.")
  @Example(
      value = "%r = spirv.GL.SMax %a, %b : i32",
      given = {"-1", "2"},
      gives = "2")
  @EvaluatedAs(dev.opdef.spirv.opencl.IntegerFunctions.SMaxOp.class)
  interface SMaxOp extends IntegerBinaryOp {}

  /** The greater of two integers, read as unsigned. */
  @Op(name = "UMax", opcode = 41)
  @Describe(member = "lhs", as = "One of the two candidates.")
  @Describe(member = "rhs", as = "The other candidate.")
  @Describe(member = "result", as = "The greater one, chosen for each component.")
  @Example(
      value = "%r = spirv.GL.UMax %a, %b : i32",
      given = {"-1", "2"},
      gives = "-1")
  @EvaluatedAs(dev.opdef.spirv.opencl.IntegerFunctions.UMaxOp.class)
  interface UMaxOp extends IntegerBinaryOp {}

  /** Holds an integer between two bounds, all three read as signed. */
  @Op(name = "SClamp", opcode = 45)
  @Describe(member = "x", as = "The value to hold in range.")
  @Describe(member = "y", as = "The lower bound.")
  @Describe(member = "z", as = "The upper bound.")
  @Describe(member = "result", as = "`min(max(x, y), z)`.")
  @UndefinedIf("the lower bound `y` is greater than the upper bound `z`")
  @Example(
      value = "%r = spirv.GL.SClamp %x, %y, %z : i32",
      given = {"-1", "2", "9"},
      gives = "2")
  @Example(
      caption = "With types that differ in signedness, all are written.",
      value = "%r = spirv.GL.SClamp %x, %y, %z : i32, si32, si32 -> si32")
  @EvaluatedAs(dev.opdef.spirv.opencl.IntegerFunctions.SClampOp.class)
  interface SClampOp extends IntegerTernaryOp {}

  /** Holds an integer between two bounds, all three read as unsigned. */
  @Op(name = "UClamp", opcode = 44)
  @Describe(member = "x", as = "The value to hold in range.")
  @Describe(member = "y", as = "The lower bound.")
  @Describe(member = "z", as = "The upper bound.")
  @Describe(member = "result", as = "`min(max(x, y), z)`.")
  @UndefinedIf("the lower bound `y` is greater than the upper bound `z`")
  @Example(
      value = "%r = spirv.GL.UClamp %x, %y, %z : i32",
      given = {"-1", "2", "9"},
      gives = "9")
  @EvaluatedAs(dev.opdef.spirv.opencl.IntegerFunctions.UClampOp.class)
  interface UClampOp extends IntegerTernaryOp {}

  /** The place of the lowest set bit, or -1 for zero. */
  @Op(name = "FindILsb", opcode = 73)
  @Describe(member = "operand", as = "The bits to search.")
  @Describe(
      member = "result",
      as = "The number of that bit, the lowest being 0; -1 if there is none.")
  @Example(
      value = "%y = spirv.GL.FindILsb %x : vector<2xi32>",
      given = "[12, 0]",
      gives = "[2, -1]")
  interface FindILsbOp extends IntegerUnaryOp {
    @Evaluate
    static long find(long x) {
      return x == 0 ? -1 : Long.numberOfTrailingZeros(x);
    }
  }

  /** The place of the highest bit that differs from the sign bit, or -1 if none does. */
  @Op(name = "FindSMsb", opcode = 74)
  @Where(is = Int32OrVector.class)
  @Describe(member = "operand", as = "The integer, read as signed.")
  @Describe(
      member = "result",
      as = "The number of that bit, the lowest being 0; -1 if there is none.")
  @Example(
      value = "%y = spirv.GL.FindSMsb %x : vector<2xi32>",
      given = "[-5, -1]",
      gives = "[2, -1]")
  interface FindSMsbOp extends IntegerUnaryOp {
    @Evaluate
    static long find(@Signed long x) {
      return FindUMsbOp.find(x < 0 ? ~x : x);
    }
  }

  /** The place of the highest set bit, or -1 for zero. */
  @Op(name = "FindUMsb", opcode = 75)
  @Where(is = Int32OrVector.class)
  @Describe(member = "operand", as = "The bits to search.")
  @Describe(
      member = "result",
      as = "The number of that bit, the lowest being 0; -1 if there is none.")
  @Example(
      value = "%y = spirv.GL.FindUMsb %x : vector<2xi32>",
      given = "[12, 0]",
      gives = "[3, -1]")
  interface FindUMsbOp extends IntegerUnaryOp {
    @Evaluate
    static long find(@Unsigned long x) {
      return Long.SIZE - 1L - Long.numberOfLeadingZeros(x);
    }
  }
}
