package dev.opdef.glsl;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.F64;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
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
    /** By default the result is {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }

  /** Packs two floats into 16 bits each. */
  @Where(members = "operand", is = Float2.class)
  @Describe(member = "operand", as = "The two floats to pack.")
  @Describe(member = "result", as = "The first in the low 16 bits, and the second in the high 16.")
  interface PackTwoOp extends PackOp {}

  /** Packs four floats into 8 bits each. */
  @Where(members = "operand", is = Float4.class)
  @Describe(member = "operand", as = "The four floats to pack.")
  @Describe(member = "result", as = "One byte for each, the first in the lowest.")
  interface PackFourOp extends PackOp {}

  /** Unpacks two floats from 16 bits each. */
  @Where(members = "operand", is = Int32.class)
  @Where(members = "result", is = Float2.class)
  @Describe(member = "operand", as = "Two fields of 16 bits.")
  @Describe(member = "result", as = "The low field, and then the high one.")
  interface UnpackTwoOp extends RepackOp {
    /** The result is {@code vector<2xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 2);
    }
  }

  /** Unpacks four floats from 8 bits each. */
  @Where(members = "operand", is = Int32.class)
  @Where(members = "result", is = Float4.class)
  @Describe(member = "operand", as = "Four fields of 8 bits.")
  @Describe(member = "result", as = "A float for each field, starting with the lowest.")
  interface UnpackFourOp extends RepackOp {
    /** The result is {@code vector<4xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 4);
    }
  }

  /** Four floats, each held to -1 and 1 and scaled by 127, as signed bytes. */
  @Op(name = "PackSnorm4x8", opcode = 54)
  @UndefinedIf("a component of `operand` is a NaN")
  @Example(
      value = "%r = spirv.GL.PackSnorm4x8 %v : vector<4xf32> -> i32",
      given = "[1.0, -1.0, 0.25, 2.0]",
      gives = "0x7F20817F")
  interface PackSnorm4x8Op extends PackFourOp {
    @Evaluate
    static long pack(Tensor vector) {
      return PackedField.SIGNED.pack(vector);
    }
  }

  /** Four floats, each held to 0 and 1 and scaled by 255, as unsigned bytes. */
  @Op(name = "PackUnorm4x8", opcode = 55)
  @UndefinedIf("a component of `operand` is a NaN")
  @Example(
      value = "%r = spirv.GL.PackUnorm4x8 %v : vector<4xf32> -> i32",
      given = "[1.0, -1.0, 0.25, 2.0]",
      gives = "0xFF4000FF")
  interface PackUnorm4x8Op extends PackFourOp {
    @Evaluate
    static long pack(Tensor vector) {
      return PackedField.UNSIGNED.pack(vector);
    }
  }

  /** Two floats, each held to -1 and 1 and scaled by 32767, as signed halves of an integer. */
  @Op(name = "PackSnorm2x16", opcode = 56)
  @UndefinedIf("a component of `operand` is a NaN")
  @Example(
      value = "%r = spirv.GL.PackSnorm2x16 %v : vector<2xf32> -> i32",
      given = "[-1.0, 0.25]",
      gives = "0x20008001")
  interface PackSnorm2x16Op extends PackTwoOp {
    @Evaluate
    static long pack(Tensor vector) {
      return PackedField.SIGNED.pack(vector);
    }
  }

  /** Two floats, each held to 0 and 1 and scaled by 65535, as unsigned halves of an integer. */
  @Op(name = "PackUnorm2x16", opcode = 57)
  @UndefinedIf("a component of `operand` is a NaN")
  @Example(
      value = "%r = spirv.GL.PackUnorm2x16 %v : vector<2xf32> -> i32",
      given = "[1.0, 0.25]",
      gives = "0x4000FFFF")
  interface PackUnorm2x16Op extends PackTwoOp {
    @Evaluate
    static long pack(Tensor vector) {
      return PackedField.UNSIGNED.pack(vector);
    }
  }

  /** Two floats, each rounded to a 16-bit float, as the halves of an integer. */
  @Op(name = "PackHalf2x16", opcode = 58)
  @Example(
      value = "%r = spirv.GL.PackHalf2x16 %v : vector<2xf32> -> i32",
      given = "[1.0, -2.0]",
      gives = "0xC0003C00")
  interface PackHalf2x16Op extends PackTwoOp {
    @Evaluate
    static long pack(Tensor vector) {
      return PackedField.HALF.pack(vector);
    }
  }

  /** The 64-bit float whose low and high bits two integers hold. */
  @Op(name = "PackDouble2x32", opcode = 59)
  @Requires(capabilities = Capability.FLOAT64)
  @Where(members = "operand", is = Int32Pair.class)
  @Where(members = "result", is = F64.class)
  @Describe(member = "operand", as = "The low 32 bits, and then the high 32.")
  @Describe(member = "result", as = "The float that has those bits.")
  @UndefinedIf("the bits are those of an infinity or a NaN")
  @Example(
      value = "%r = spirv.GL.PackDouble2x32 %v : vector<2xi32> -> f64",
      given = "[0, 0x3FF80000]",
      gives = "1.5")
  interface PackDouble2x32Op extends RepackOp {
    @Evaluate
    static double pack(Tensor halves) {
      double number = Double.longBitsToDouble(halves.bitsAt(1) << Integer.SIZE | halves.bitsAt(0));
      Domain.exclude(!Double.isFinite(number), "the bits are those of an infinity or a NaN");
      return number;
    }
  }

  /** The signed bytes of an integer, each divided by 127 and held to -1 and 1. */
  @Op(name = "UnpackSnorm4x8", opcode = 63)
  @Example(
      value = "%r = spirv.GL.UnpackSnorm4x8 %p : i32 -> vector<4xf32>",
      given = "0x8000817F",
      gives = "[1.0, -1.0, 0.0, -1.0]")
  interface UnpackSnorm4x8Op extends UnpackFourOp {
    @Evaluate
    static Tensor unpack(Tensor packed) {
      return PackedField.SIGNED.unpack(packed, 4);
    }
  }

  /** The unsigned bytes of an integer, each divided by 255. */
  @Op(name = "UnpackUnorm4x8", opcode = 64)
  @Example(
      value = "%r = spirv.GL.UnpackUnorm4x8 %p : i32 -> vector<4xf32>",
      given = "0x663300FF",
      gives = "[1.0, 0.0, 0.2, 0.4]")
  interface UnpackUnorm4x8Op extends UnpackFourOp {
    @Evaluate
    static Tensor unpack(Tensor packed) {
      return PackedField.UNSIGNED.unpack(packed, 4);
    }
  }

  /** The signed halves of an integer, each divided by 32767 and held to -1 and 1. */
  @Op(name = "UnpackSnorm2x16", opcode = 60)
  @Example(
      value = "%r = spirv.GL.UnpackSnorm2x16 %p : i32 -> vector<2xf32>",
      given = "0x80007FFF",
      gives = "[1.0, -1.0]")
  interface UnpackSnorm2x16Op extends UnpackTwoOp {
    @Evaluate
    static Tensor unpack(Tensor packed) {
      return PackedField.SIGNED.unpack(packed, 2);
    }
  }

  /** The unsigned halves of an integer, each divided by 65535. */
  @Op(name = "UnpackUnorm2x16", opcode = 61)
  @Example(
      value = "%r = spirv.GL.UnpackUnorm2x16 %p : i32 -> vector<2xf32>",
      given = "0x3333FFFF",
      gives = "[1.0, 0.2]")
  interface UnpackUnorm2x16Op extends UnpackTwoOp {
    @Evaluate
    static Tensor unpack(Tensor packed) {
      return PackedField.UNSIGNED.unpack(packed, 2);
    }
  }

  /** The halves of an integer, each read as a 16-bit float and widened. */
  @Op(name = "UnpackHalf2x16", opcode = 62)
  @Example(
      value = "%r = spirv.GL.UnpackHalf2x16 %p : i32 -> vector<2xf32>",
      given = "0xC0003C00",
      gives = "[1.0, -2.0]")
  interface UnpackHalf2x16Op extends UnpackTwoOp {
    @Evaluate
    static Tensor unpack(Tensor packed) {
      return PackedField.HALF.unpack(packed, 2);
    }
  }

  /** The low and the high bits of a 64-bit float, as two integers. */
  @Op(name = "UnpackDouble2x32", opcode = 65)
  @Requires(capabilities = Capability.FLOAT64)
  @Where(members = "operand", is = F64.class)
  @Where(members = "result", is = Int32Pair.class)
  @Describe(member = "operand", as = "The float to take apart.")
  @Describe(member = "result", as = "Its low 32 bits, and then its high 32.")
  @Example(
      value = "%r = spirv.GL.UnpackDouble2x32 %x : f64 -> vector<2xi32>",
      given = "1.5",
      gives = "[0, 0x3FF80000]")
  interface UnpackDouble2x32Op extends RepackOp {
    /** By default the result is {@code vector<2xi32>}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return VectorType.of(IntegerType.I32, 2);
    }

    @Evaluate
    default Tensor unpack(Tensor number) {
      return Tensor.ofBuffer(result().type(), Shape.of(2), number.toBuffer());
    }
  }
}
