package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Where;
import dev.opdef.spirv.constraint.Int32OrVector;

/** Signs, limits and bit searches of integers. */
public interface IntegerFunctions {
  /** The magnitude of an integer that is read as signed. */
  @Op(name = "SAbs", opcode = 5)
  @Example("%y = spirv.GL.SAbs %x : vector<2xi32>")
  interface SAbsOp extends IntegerUnaryOp {}

  /** The sign of an integer, as -1, 0 or 1. */
  @Op(name = "SSign", opcode = 7)
  @Example("%y = spirv.GL.SSign %x : vector<2xi32>")
  interface SSignOp extends IntegerUnaryOp {}

  /** The lesser of two integers, read as signed. */
  @Op(name = "SMin", opcode = 39)
  @Example("%r = spirv.GL.SMin %a, %b : i32")
  @Example("%r = spirv.GL.SMin %a, %b : si32, i32 -> si32")
  interface SMinOp extends IntegerBinaryOp {}

  /** The lesser of two integers, read as unsigned. */
  @Op(name = "UMin", opcode = 38)
  @Example("%r = spirv.GL.UMin %a, %b : i32")
  interface UMinOp extends IntegerBinaryOp {}

  /** The greater of two integers, read as signed. */
  @Op(name = "SMax", opcode = 42)
  @Example("%r = spirv.GL.SMax %a, %b : i32")
  interface SMaxOp extends IntegerBinaryOp {}

  /** The greater of two integers, read as unsigned. */
  @Op(name = "UMax", opcode = 41)
  @Example("%r = spirv.GL.UMax %a, %b : i32")
  interface UMaxOp extends IntegerBinaryOp {}

  /** The signed integer x, held between the lower bound y and the upper bound z. */
  @Op(name = "SClamp", opcode = 45)
  @Example("%r = spirv.GL.SClamp %x, %y, %z : i32")
  interface SClampOp extends IntegerTernaryOp {}

  /** The unsigned integer x, held between the lower bound y and the upper bound z. */
  @Op(name = "UClamp", opcode = 44)
  @Example("%r = spirv.GL.UClamp %x, %y, %z : i32")
  interface UClampOp extends IntegerTernaryOp {}

  /** The place of the lowest set bit, or -1 for zero. */
  @Op(name = "FindILsb", opcode = 73)
  @Example("%y = spirv.GL.FindILsb %x : vector<2xi32>")
  interface FindILsbOp extends IntegerUnaryOp {}

  /** The place of the highest bit that differs from the sign bit, or -1 if none does. */
  @Op(name = "FindSMsb", opcode = 74)
  @Where(is = Int32OrVector.class)
  @Example("%y = spirv.GL.FindSMsb %x : vector<2xi32>")
  interface FindSMsbOp extends IntegerUnaryOp {}

  /** The place of the highest set bit, or -1 for zero. */
  @Op(name = "FindUMsb", opcode = 75)
  @Where(is = Int32OrVector.class)
  @Example("%y = spirv.GL.FindUMsb %x : vector<2xi32>")
  interface FindUMsbOp extends IntegerUnaryOp {}
}
