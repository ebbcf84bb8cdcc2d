package dev.opdef.spirv.opencl;

import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constraint.Int32OrVector;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.instruction.IntegerArithmetic;
import dev.opdef.spirv.internal.eval.Whole;
import dev.opdef.spirv.rule.Components;
import java.math.BigInteger;

/** Limits, saturating arithmetic and bit counts of integers. */
public interface IntegerFunctions {
  /** A function of integers, or of vectors of them. Its name says how it reads their signs. */
  @Group("Integer functions")
  @Where(is = IntegerOrVector.class)
  interface IntegerOp extends UniformOp {}

  /** The magnitude of a signed integer, as an unsigned one. */
  @Op(name = "s_abs", opcode = 141)
  @Example(
      value = "%r = spirv.CL.s_abs %x : vector<3xi8>",
      given = "[5, -5, -128]",
      gives = "[5, 5, 128]")
  interface SAbsOp extends IntegerOp, UnaryOp {
    @Evaluate
    static long abs(@Signed long x) {
      return Math.abs(x);
    }
  }

  /** The magnitude of an unsigned integer, which is that integer. */
  @Op(name = "u_abs", opcode = 201)
  @Example(value = "%r = spirv.CL.u_abs %x : vector<2xi8>", given = "[5, 200]", gives = "[5, 200]")
  interface UAbsOp extends IntegerOp, UnaryOp {
    @Evaluate
    static long abs(long x) {
      return x;
    }
  }

  /** The distance between two signed integers, as an unsigned one. */
  @Op(name = "s_abs_diff", opcode = 142)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelAbsISubOp.class)
  @Example(
      value = "%r = spirv.CL.s_abs_diff %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[-100, 100, 4]"},
      gives = "[200, 200, 1]")
  interface SAbsDiffOp extends IntegerOp, PairOp {}

  /** The sum of two signed integers, held within their range. */
  @Op(name = "s_add_sat", opcode = 143)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelIAddSatOp.class)
  @Example(
      value = "%r = spirv.CL.s_add_sat %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[100, -100, -4]"},
      gives = "[127, -128, -1]")
  interface SAddSatOp extends IntegerOp, PairOp {}

  /** The difference of two signed integers, held within their range. */
  @Op(name = "s_sub_sat", opcode = 162)
  @EvaluatedAs(IntegerArithmetic.IntelISubSatOp.class)
  @Example(
      value = "%r = spirv.CL.s_sub_sat %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[-100, 100, 4]"},
      gives = "[127, -128, -1]")
  interface SSubSatOp extends IntegerOp, DifferenceOp {}

  /** The mean of two signed integers, rounded down. Their sum does not overflow. */
  @Op(name = "s_hadd", opcode = 145)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelIAverageOp.class)
  @Example(
      value = "%r = spirv.CL.s_hadd %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[100, -100, -4]"},
      gives = "[100, -100, -1]")
  interface SHaddOp extends IntegerOp, PairOp {}

  /** The mean of two signed integers, rounded up. Their sum does not overflow. */
  @Op(name = "s_rhadd", opcode = 147)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelIAverageRoundedOp.class)
  @Example(
      value = "%r = spirv.CL.s_rhadd %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[100, -100, -4]"},
      gives = "[100, -100, 0]")
  interface SRhaddOp extends IntegerOp, PairOp {}

  /** The greater of two signed integers. */
  @Op(name = "s_max", opcode = 156)
  @Commutative
  @Example(
      value = "%r = spirv.CL.s_max %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[-100, 100, 4]"},
      gives = "[100, 100, 4]")
  interface SMaxOp extends IntegerOp, PairOp {
    @Evaluate
    static long max(@Signed long x, @Signed long y) {
      return Math.max(x, y);
    }
  }

  /** The lesser of two signed integers. */
  @Op(name = "s_min", opcode = 158)
  @Commutative
  @Example(
      value = "%r = spirv.CL.s_min %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[-100, 100, 4]"},
      gives = "[-100, -100, 3]")
  interface SMinOp extends IntegerOp, PairOp {
    @Evaluate
    static long min(@Signed long x, @Signed long y) {
      return Math.min(x, y);
    }
  }

  /** A signed integer, held between two bounds. */
  @Op(name = "s_clamp", opcode = 149)
  @UndefinedIf("`minval` is greater than `maxval`")
  @Example(
      value = "%r = spirv.CL.s_clamp %x, %low, %high : vector<3xi8>",
      given = {"[-100, 5, 100]", "1", "9"},
      gives = "[1, 5, 9]")
  interface SClampOp extends IntegerOp, ClampOp {
    @Evaluate
    static long clamp(@Signed long x, @Signed long low, @Signed long high) {
      Undefined.unless(low <= high, "the lower bound is above the upper one");
      return Math.min(Math.max(x, low), high);
    }
  }

  /** The upper half of the product of two signed integers. */
  @Op(name = "s_mul_hi", opcode = 160)
  @Commutative
  @Example(
      value = "%r = spirv.CL.s_mul_hi %x, %y : vector<3xi8>",
      given = {"[100, -100, 3]", "[100, -100, -4]"},
      gives = "[39, 39, -1]")
  interface SMulHiOp extends IntegerOp, PairOp {
    @Evaluate
    static long multiply(@Signed long x, @Signed long y, @Of("result") int width) {
      return Scalars.highProduct(x, y, width);
    }
  }

  /** The upper half of the product of two signed integers, plus a third. The sum wraps. */
  @Op(name = "s_mad_hi", opcode = 153)
  @Example(
      value = "%r = spirv.CL.s_mad_hi %a, %b, %c : vector<3xi8>",
      given = {"[100, -100, 3]", "[100, -100, -4]", "1"},
      gives = "[40, 40, 0]")
  interface SMadHiOp extends IntegerOp, MultiplyAddOp {
    @Evaluate
    static long multiplyAdd(
        @Signed long a, @Signed long b, @Signed long c, @Of("result") int width) {
      return Scalars.highProduct(a, b, width) + c;
    }
  }

  /** The product of two signed integers plus a third, held within their range. */
  @Op(name = "s_mad_sat", opcode = 155)
  @Example(
      value = "%r = spirv.CL.s_mad_sat %a, %b, %c : vector<3xi8>",
      given = {"[100, -100, 3]", "[100, -100, -4]", "1"},
      gives = "[127, 127, -11]")
  interface SMadSatOp extends IntegerOp, MultiplyAddOp {
    @Evaluate
    static long multiplyAdd(long a, long b, long c, @Of("result") int width) {
      BigInteger product = Whole.signed(a, width).multiply(Whole.signed(b, width));
      return Whole.clampSigned(product.add(Whole.signed(c, width)), width);
    }
  }

  /**
   * The low 32 bits of the product of two signed integers of 24 bits. For a factor that needs more,
   * the result depends on the device.
   */
  @Op(name = "s_mul24", opcode = 169)
  @Where(is = Int32OrVector.class)
  @Example(
      value = "%r = spirv.CL.s_mul24 %x, %y : vector<2xi32>",
      given = {"[1000, -3]", "2000"},
      gives = "[2000000, -6000]")
  interface SMul24Op extends IntegerOp, PairOp {
    /** Is undefined for a factor that needs more. */
    @Evaluate
    static long multiply(@Signed long x, @Signed long y) {
      Undefined.unless(
          Scalars.fitsSigned(x, 24) && Scalars.fitsSigned(y, 24),
          "a factor needs more than 24 bits");
      return x * y;
    }
  }

  /** The product that {@code s_mul24} gives, plus an integer of 32 bits. */
  @Op(name = "s_mad24", opcode = 167)
  @Where(is = Int32OrVector.class)
  @Example(
      value = "%r = spirv.CL.s_mad24 %a, %b, %c : vector<2xi32>",
      given = {"[1000, -3]", "2000", "1"},
      gives = "[2000001, -5999]")
  interface SMad24Op extends IntegerOp, MultiplyAddOp {
    @Evaluate
    static long multiplyAdd(@Signed long a, @Signed long b, @Signed long c) {
      return SMul24Op.multiply(a, b) + c;
    }
  }

  /** The distance between two unsigned integers, as an unsigned one. */
  @Op(name = "u_abs_diff", opcode = 202)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelAbsUSubOp.class)
  @Example(
      value = "%r = spirv.CL.u_abs_diff %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[100, 1]")
  interface UAbsDiffOp extends IntegerOp, PairOp {}

  /** The sum of two unsigned integers, held within their range. */
  @Op(name = "u_add_sat", opcode = 144)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelUAddSatOp.class)
  @Example(
      value = "%r = spirv.CL.u_add_sat %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[255, 7]")
  interface UAddSatOp extends IntegerOp, PairOp {}

  /** The difference of two unsigned integers, held within their range. */
  @Op(name = "u_sub_sat", opcode = 163)
  @EvaluatedAs(IntegerArithmetic.IntelUSubSatOp.class)
  @Example(
      value = "%r = spirv.CL.u_sub_sat %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[100, 0]")
  interface USubSatOp extends IntegerOp, DifferenceOp {}

  /** The mean of two unsigned integers, rounded down. Their sum does not overflow. */
  @Op(name = "u_hadd", opcode = 146)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelUAverageOp.class)
  @Example(
      value = "%r = spirv.CL.u_hadd %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[150, 3]")
  interface UHaddOp extends IntegerOp, PairOp {}

  /** The mean of two unsigned integers, rounded up. Their sum does not overflow. */
  @Op(name = "u_rhadd", opcode = 148)
  @Commutative
  @EvaluatedAs(IntegerArithmetic.IntelUAverageRoundedOp.class)
  @Example(
      value = "%r = spirv.CL.u_rhadd %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[150, 4]")
  interface URhaddOp extends IntegerOp, PairOp {}

  /** The greater of two unsigned integers. */
  @Op(name = "u_max", opcode = 157)
  @Commutative
  @Example(
      value = "%r = spirv.CL.u_max %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[200, 4]")
  interface UMaxOp extends IntegerOp, PairOp {
    @Evaluate
    static long max(@Unsigned long x, @Unsigned long y) {
      return Long.compareUnsigned(x, y) > 0 ? x : y;
    }
  }

  /** The lesser of two unsigned integers. */
  @Op(name = "u_min", opcode = 159)
  @Commutative
  @Example(
      value = "%r = spirv.CL.u_min %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[100, 3]")
  interface UMinOp extends IntegerOp, PairOp {
    @Evaluate
    static long min(@Unsigned long x, @Unsigned long y) {
      return Long.compareUnsigned(x, y) < 0 ? x : y;
    }
  }

  /** An unsigned integer, held between two bounds. */
  @Op(name = "u_clamp", opcode = 150)
  @UndefinedIf("`minval` is greater than `maxval`")
  @Example(
      value = "%r = spirv.CL.u_clamp %x, %low, %high : vector<3xi8>",
      given = {"[0, 5, 200]", "1", "9"},
      gives = "[1, 5, 9]")
  interface UClampOp extends IntegerOp, ClampOp {
    @Evaluate
    static long clamp(@Unsigned long x, @Unsigned long low, @Unsigned long high) {
      Undefined.unless(
          Long.compareUnsigned(low, high) <= 0, "the lower bound is above the upper one");
      return UMinOp.min(UMaxOp.max(x, low), high);
    }
  }

  /** The upper half of the product of two unsigned integers. */
  @Op(name = "u_mul_hi", opcode = 203)
  @Commutative
  @Example(
      value = "%r = spirv.CL.u_mul_hi %x, %y : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]"},
      gives = "[78, 0]")
  interface UMulHiOp extends IntegerOp, PairOp {
    @Evaluate
    static long multiply(@Unsigned long x, @Unsigned long y, @Of("result") int width) {
      return Scalars.unsignedHighProduct(x, y, width);
    }
  }

  /** The upper half of the product of two unsigned integers, plus a third. The sum wraps. */
  @Op(name = "u_mad_hi", opcode = 204)
  @Example(
      value = "%r = spirv.CL.u_mad_hi %a, %b, %c : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]", "1"},
      gives = "[79, 1]")
  interface UMadHiOp extends IntegerOp, MultiplyAddOp {
    @Evaluate
    static long multiplyAdd(
        @Unsigned long a, @Unsigned long b, @Unsigned long c, @Of("result") int width) {
      return Scalars.unsignedHighProduct(a, b, width) + c;
    }
  }

  /** The product of two unsigned integers plus a third, held within their range. */
  @Op(name = "u_mad_sat", opcode = 154)
  @Example(
      value = "%r = spirv.CL.u_mad_sat %a, %b, %c : vector<2xi8>",
      given = {"[200, 3]", "[100, 4]", "1"},
      gives = "[255, 13]")
  interface UMadSatOp extends IntegerOp, MultiplyAddOp {
    @Evaluate
    static long multiplyAdd(long a, long b, long c, @Of("result") int width) {
      BigInteger product = Whole.unsigned(a, width).multiply(Whole.unsigned(b, width));
      return Whole.clampUnsigned(product.add(Whole.unsigned(c, width)), width);
    }
  }

  /**
   * The low 32 bits of the product of two unsigned integers of 24 bits. For a factor that needs
   * more, the result depends on the device.
   */
  @Op(name = "u_mul24", opcode = 170)
  @Where(is = Int32OrVector.class)
  @Example(
      value = "%r = spirv.CL.u_mul24 %x, %y : vector<2xi32>",
      given = {"[1000, 3]", "2000"},
      gives = "[2000000, 6000]")
  interface UMul24Op extends IntegerOp, PairOp {
    /** Is undefined for a factor that needs more. */
    @Evaluate
    static long multiply(@Unsigned long x, @Unsigned long y) {
      Undefined.unless((x | y) >>> 24 == 0, "a factor needs more than 24 bits");
      return x * y;
    }
  }

  /** The product that {@code u_mul24} gives, plus an integer of 32 bits. */
  @Op(name = "u_mad24", opcode = 168)
  @Where(is = Int32OrVector.class)
  @Example(
      value = "%r = spirv.CL.u_mad24 %a, %b, %c : vector<2xi32>",
      given = {"[1000, 3]", "2000", "1"},
      gives = "[2000001, 6001]")
  interface UMad24Op extends IntegerOp, MultiplyAddOp {
    @Evaluate
    static long multiplyAdd(@Unsigned long a, @Unsigned long b, @Unsigned long c) {
      return UMul24Op.multiply(a, b) + c;
    }
  }

  /** The number of zeros above the highest set bit. Zero gives the width. */
  @Op(name = "clz", opcode = 151)
  @Example(value = "%r = spirv.CL.clz %x : vector<3xi8>", given = "[1, 12, 0]", gives = "[7, 4, 8]")
  interface ClzOp extends IntegerOp, UnaryOp {
    @Evaluate
    static long count(@Unsigned long x, @Of("result") int width) {
      return Long.numberOfLeadingZeros(x) - (Long.SIZE - (long) width);
    }
  }

  /** The number of zeros below the lowest set bit. Zero gives the width. */
  @Op(name = "ctz", opcode = 152)
  @Example(value = "%r = spirv.CL.ctz %x : vector<3xi8>", given = "[1, 12, 0]", gives = "[0, 2, 8]")
  interface CtzOp extends IntegerOp, UnaryOp {
    @Evaluate
    static long count(@Unsigned long x, @Of("result") int width) {
      return Math.min(Long.numberOfTrailingZeros(x), width);
    }
  }

  /** The number of bits that are set. */
  @Op(name = "popcount", opcode = 166)
  @Example(
      value = "%r = spirv.CL.popcount %x : vector<3xi8>",
      given = "[1, 12, 0]",
      gives = "[1, 2, 0]")
  interface PopcountOp extends IntegerOp, UnaryOp {
    @Evaluate
    static long count(@Unsigned long x) {
      return Long.bitCount(x);
    }
  }

  /** Shifts bits to the left. Those that leave come in again on the right. */
  @Op(name = "rotate", opcode = 161)
  @Example(
      value = "%r = spirv.CL.rotate %v, %i : vector<3xi8>",
      given = {"129", "[1, 8, -1]"},
      gives = "[3, 129, 192]")
  interface RotateOp extends IntegerOp {
    /** The bits to rotate. */
    @Operand
    Value<Type> v();

    /** By how many places, modulo the width. */
    @Operand
    Value<Type> i();

    @Evaluate
    static long rotate(@Unsigned long v, @Unsigned long i, @Of("result") int width) {
      int places = (int) (i & (width - 1));
      return (v << places) | (v >>> (width - places));
    }
  }

  /** Joins two integers into one that is twice as wide. */
  @Group("Integer functions")
  @Pure
  @AllTypesMatch({"hi", "lo"})
  @Format("operands attr-dict `:` type($hi) `->` type($result)")
  interface UpsampleOp extends ClOp {
    /** The upper half. */
    @Operand
    @IntegerOrVector
    Value<Type> hi();

    /** The lower half. */
    @Operand
    @IntegerOrVector
    Value<Type> lo();

    /** Both halves, in 16, 32 or 64 bits. */
    @Result
    @IntegerOrVector
    Value<Type> result();

    /** By default the result is signless. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return Components.like(
          hi().type(), IntegerType.signless(2 * Components.widthOf(hi().type())));
    }

    /** The result has an integer of twice the width for each pair. */
    @Verify
    default void doublesWidth(Diagnostics out) {
      out.require(
          Components.matchUpToSign(result().type(), defaultResultType()),
          "result must be '%s', but is '%s'",
          defaultResultType(),
          result().type());
    }

    @Evaluate
    static long join(long hi, @Unsigned long lo, @Of("lo") int width) {
      return (hi << width) | lo;
    }
  }

  /** Joins a signed upper half and an unsigned lower half. */
  @Op(name = "s_upsample", opcode = 165)
  @Example(
      value = "%r = spirv.CL.s_upsample %hi, %lo : i8 -> i16",
      given = {"-1", "2"},
      gives = "-254")
  interface SUpsampleOp extends UpsampleOp {}

  /** Joins two unsigned halves. */
  @Op(name = "u_upsample", opcode = 164)
  @Example(
      value = "%r = spirv.CL.u_upsample %hi, %lo : i8 -> i16",
      given = {"1", "200"},
      gives = "456")
  interface UUpsampleOp extends UpsampleOp {}
}
