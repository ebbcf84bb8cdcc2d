package dev.opdef.glsl;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.F64;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Float2;
import dev.opdef.spirv.constraint.Float4;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.Int32Pair;
import dev.opdef.spirv.enums.Capability;

/** Functions that pack a short vector into one scalar, the first component in the lowest bits. */
public interface Packing {
  /** Converts between a vector and its packed form. */
  @Group("Packing")
  @Pure
  @Format("attr-dict $operand `:` type($operand) `->` type($result)")
  interface RepackOp extends GlOp {
    /** The value to convert. */
    @Operand
    Value<Type> operand();

    /** The converted value. */
    @Result
    Value<Type> result();
  }

  /** Packs floats into a 32-bit integer. */
  @Where(members = "result", is = Int32.class)
  interface PackOp extends RepackOp {
    /** Returns {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }

  /** Packs two floats into 16 bits each. */
  @Where(members = "operand", is = Float2.class)
  interface PackTwoOp extends PackOp {}

  /** Packs four floats into 8 bits each. */
  @Where(members = "operand", is = Float4.class)
  interface PackFourOp extends PackOp {}

  /** Unpacks two floats from 16 bits each. */
  @Where(members = "operand", is = Int32.class)
  @Where(members = "result", is = Float2.class)
  interface UnpackTwoOp extends RepackOp {
    /** Returns {@code vector<2xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 2);
    }
  }

  /** Unpacks four floats from 8 bits each. */
  @Where(members = "operand", is = Int32.class)
  @Where(members = "result", is = Float4.class)
  interface UnpackFourOp extends RepackOp {
    /** Returns {@code vector<4xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 4);
    }
  }

  /** Four floats, each held to -1 and 1 and scaled by 127, as signed bytes. */
  @Op(name = "PackSnorm4x8", opcode = 54)
  @Example("%r = spirv.GL.PackSnorm4x8 %v : vector<4xf32> -> i32")
  interface PackSnorm4x8Op extends PackFourOp {}

  /** Four floats, each held to 0 and 1 and scaled by 255, as unsigned bytes. */
  @Op(name = "PackUnorm4x8", opcode = 55)
  @Example("%r = spirv.GL.PackUnorm4x8 %v : vector<4xf32> -> i32")
  interface PackUnorm4x8Op extends PackFourOp {}

  /** Two floats, each held to -1 and 1 and scaled by 32767, as signed halves of an integer. */
  @Op(name = "PackSnorm2x16", opcode = 56)
  @Example("%r = spirv.GL.PackSnorm2x16 %v : vector<2xf32> -> i32")
  interface PackSnorm2x16Op extends PackTwoOp {}

  /** Two floats, each held to 0 and 1 and scaled by 65535, as unsigned halves of an integer. */
  @Op(name = "PackUnorm2x16", opcode = 57)
  @Example("%r = spirv.GL.PackUnorm2x16 %v : vector<2xf32> -> i32")
  interface PackUnorm2x16Op extends PackTwoOp {}

  /** Two floats, each rounded to a 16-bit float, as the halves of an integer. */
  @Op(name = "PackHalf2x16", opcode = 58)
  @Example("%r = spirv.GL.PackHalf2x16 %v : vector<2xf32> -> i32")
  interface PackHalf2x16Op extends PackTwoOp {}

  /** The 64-bit float whose low and high bits two integers hold. */
  @Op(name = "PackDouble2x32", opcode = 59)
  @Requires(capabilities = Capability.FLOAT64)
  @Where(members = "operand", is = Int32Pair.class)
  @Where(members = "result", is = F64.class)
  @Example("%r = spirv.GL.PackDouble2x32 %v : vector<2xi32> -> f64")
  interface PackDouble2x32Op extends RepackOp {}

  /** The signed bytes of an integer, each divided by 127 and held to -1 and 1. */
  @Op(name = "UnpackSnorm4x8", opcode = 63)
  @Example("%r = spirv.GL.UnpackSnorm4x8 %p : i32 -> vector<4xf32>")
  interface UnpackSnorm4x8Op extends UnpackFourOp {}

  /** The unsigned bytes of an integer, each divided by 255. */
  @Op(name = "UnpackUnorm4x8", opcode = 64)
  @Example("%r = spirv.GL.UnpackUnorm4x8 %p : i32 -> vector<4xf32>")
  interface UnpackUnorm4x8Op extends UnpackFourOp {}

  /** The signed halves of an integer, each divided by 32767 and held to -1 and 1. */
  @Op(name = "UnpackSnorm2x16", opcode = 60)
  @Example("%r = spirv.GL.UnpackSnorm2x16 %p : i32 -> vector<2xf32>")
  interface UnpackSnorm2x16Op extends UnpackTwoOp {}

  /** The unsigned halves of an integer, each divided by 65535. */
  @Op(name = "UnpackUnorm2x16", opcode = 61)
  @Example("%r = spirv.GL.UnpackUnorm2x16 %p : i32 -> vector<2xf32>")
  interface UnpackUnorm2x16Op extends UnpackTwoOp {}

  /** The halves of an integer, each read as a 16-bit float and widened. */
  @Op(name = "UnpackHalf2x16", opcode = 62)
  @Example("%r = spirv.GL.UnpackHalf2x16 %p : i32 -> vector<2xf32>")
  interface UnpackHalf2x16Op extends UnpackTwoOp {}

  /** The low and the high bits of a 64-bit float, as two integers. */
  @Op(name = "UnpackDouble2x32", opcode = 65)
  @Requires(capabilities = Capability.FLOAT64)
  @Where(members = "operand", is = F64.class)
  @Where(members = "result", is = Int32Pair.class)
  @Example("%r = spirv.GL.UnpackDouble2x32 %x : f64 -> vector<2xi32>")
  interface UnpackDouble2x32Op extends RepackOp {
    /** Returns {@code vector<2xi32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(IntegerType.I32, 2);
    }
  }
}
