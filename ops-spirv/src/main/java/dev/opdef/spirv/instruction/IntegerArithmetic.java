package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.meaning.Of;
import dev.opdef.dsl.meaning.Signed;
import dev.opdef.dsl.meaning.Unsigned;
import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.TypesMatchWith;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.rule.ConditionallySpeculatable;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.IntegerOrVector;
import dev.opdef.spirv.constraint.IntegerOrVectorOrMatrix;
import dev.opdef.spirv.constraint.MatchUpToSign;
import dev.opdef.spirv.constraint.SameTypeUpToSign;
import dev.opdef.spirv.constraint.UnsignedInBinary;
import dev.opdef.spirv.constraint.UsableInSpecConstantOp;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.eval.Aggregate;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.internal.eval.Halves;
import dev.opdef.spirv.internal.eval.Whole;
import dev.opdef.spirv.internal.eval.Wraps;
import dev.opdef.spirv.internal.rewrite.LowHalf;
import dev.opdef.spirv.internal.rewrite.Speculation;
import dev.opdef.spirv.rule.CooperativeConditions;
import dev.opdef.spirv.rule.FirstMemberOf;
import dev.opdef.spirv.type.StructType;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Arithmetic on integers. An op decides how it reads the sign bit, whatever the types say. */
public interface IntegerArithmetic {
  /** Combines two integers, component by component. */
  @Group("Arithmetic")
  @Pure
  @Format(
      """
      operands attr-dict `:`
      shared-type(type($operand1) `,` type($operand2) `->` type($result))""")
  interface IntegerOperandsOp extends SpirvOp {
    /** The left operand. */
    @Operand
    @IntegerOrVectorOrMatrix
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    @IntegerOrVectorOrMatrix
    Value<Type> operand2();

    /** The outcome. */
    @Result
    @IntegerOrVectorOrMatrix
    Value<Type> result();

    /** By default the result has the type of {@code operand1}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand1().type();
    }
  }

  /** Combines two integers of one width and any signedness. */
  @UsableInSpecConstantOp
  @MatchUpToSign({"operand1", "operand2", "result"})
  @BinaryRule(
      value = "cooperative operands are of the result's kind, scope and use",
      brokenIf = CooperativeConditions.MixedKinds.class)
  interface IntegerBinaryOp extends IntegerOperandsOp {}

  /** Gives what a division of integers leaves over. */
  @Where(is = IntegerOrVector.class)
  @Describe(member = "operand1", as = "The dividend.")
  @Describe(member = "operand2", as = "The divisor.")
  @UndefinedIf("the divisor `operand2` is zero")
  interface IntegerRemainderOp extends IntegerBinaryOp, ConditionallySpeculatable {

    /** It may run ahead of time if the divisor is a constant other than zero and -1. */
    @Override
    default boolean isSpeculatable() {
      return Speculation.isAlways(operand2(), divisor -> divisor != 0 && divisor != -1);
    }

    /** Dividing by one leaves nothing. */
    @Rewrite
    @When(at = "operand2", is = "1")
    @Example(
        value =
            """
              %one = spirv.Constant 1 : i8
              %r = spirv.SMod %a, %one : i8""",
        becomes = "%r = spirv.Constant 0 : i8")
    default Optional<Value<?>> byOne(Rewriter rewriter) {
      return rewriter.constant(result().type(), 0);
    }
  }

  /** Subtracts an integer from zero. The most negative value gives itself. */
  @Op(name = "SNegate", opcode = 126)
  @Group("Arithmetic")
  @Pure
  @UsableInSpecConstantOp
  @MatchUpToSign({"operand", "result"})
  @BinaryRule(
      value = "cooperative operands are of the result's kind, scope and use",
      brokenIf = CooperativeConditions.MixedKinds.class)
  @Format("operands attr-dict `:` shared-type(type($operand) `->` type($result))")
  @Involution
  @UndefinedIf("it is decorated `no_signed_wrap` or `no_unsigned_wrap`, and overflows in that way")
  @Example(value = "%r = spirv.SNegate %a : i32", given = "5", gives = "-5")
  interface SNegateOp extends SpirvOp {
    /** The integer to negate, read as signed. */
    @Operand
    @IntegerOrVectorOrMatrix
    Value<Type> operand();

    /** Its negation. */
    @Result
    @IntegerOrVectorOrMatrix
    Value<Type> result();

    /** By default the result has the type of {@code operand}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return operand().type();
    }

    @Evaluate
    default long negate(@Signed long a, @Of("result") int width) {
      Wraps.check(this, BigInteger::subtract, 0, a, width);
      return -a;
    }
  }

  /** Adds two integers. The sum wraps around. */
  @Op(name = "IAdd", opcode = 128)
  @Commutative
  @Neutral("0")
  @Describe(member = "operand1", as = "One term.")
  @Describe(member = "operand2", as = "The other term.")
  @Describe(member = "result", as = "The low bits of the sum.")
  @UndefinedIf("it is decorated `no_signed_wrap` or `no_unsigned_wrap`, and overflows in that way")
  @Example(
      value = "%r = spirv.IAdd %a, %b : vector<4xi8>",
      given = {"[1, -5, 127, -128]", "[2, 3, 1, -128]"},
      gives = "[3, -2, -128, 0]")
  @Example(
      caption = "With types that differ in signedness, all are written.",
      value = "%r = spirv.IAdd %a, %b : si32, i32 -> si32")
  interface IAddOp extends IntegerBinaryOp {
    @Evaluate
    default long add(long a, long b, @Of("result") int width) {
      Wraps.check(this, BigInteger::add, a, b, width);
      return a + b;
    }
  }

  /** Subtracts the second integer from the first. The difference wraps around. */
  @Op(name = "ISub", opcode = 130)
  @Neutral("0")
  @WithItself("0")
  @Describe(member = "operand1", as = "What is subtracted from.")
  @Describe(member = "operand2", as = "What is subtracted.")
  @Describe(member = "result", as = "The low bits of the difference.")
  @UndefinedIf("it is decorated `no_signed_wrap` or `no_unsigned_wrap`, and overflows in that way")
  @Example(
      value = "%r = spirv.ISub %a, %b : vector<4xi8>",
      given = {"[1, -5, 127, -128]", "[2, 3, 1, -128]"},
      gives = "[-1, -8, 126, 0]")
  interface ISubOp extends IntegerBinaryOp {
    @Evaluate
    default long subtract(long a, long b, @Of("result") int width) {
      Wraps.check(this, BigInteger::subtract, a, b, width);
      return a - b;
    }
  }

  /** Multiplies two integers and keeps the low half of the product. */
  @Op(name = "IMul", opcode = 132)
  @Commutative
  @Neutral("1")
  @Absorbing("0")
  @BinaryRule(
      value = "the factors must not be NVIDIA's cooperative matrices",
      brokenIf = CooperativeConditions.NvMatrix.class)
  @Describe(member = "operand1", as = "One factor.")
  @Describe(member = "operand2", as = "The other factor.")
  @Describe(member = "result", as = "The low bits of the product.")
  @UndefinedIf("it is decorated `no_signed_wrap` or `no_unsigned_wrap`, and overflows in that way")
  @Example(
      value = "%r = spirv.IMul %a, %b : vector<4xi8>",
      given = {"[1, -5, 127, -128]", "[2, 3, 1, -128]"},
      gives = "[2, -15, 127, 0]")
  interface IMulOp extends IntegerBinaryOp {
    @Evaluate
    default long multiply(long a, long b, @Of("result") int width) {
      Wraps.check(this, BigInteger::multiply, a, b, width);
      return a * b;
    }
  }

  /** Divides signed integers, rounding toward zero. */
  @Op(name = "SDiv", opcode = 135)
  @Neutral("1")
  @Describe(member = "operand1", as = "The dividend.")
  @Describe(member = "operand2", as = "The divisor.")
  @Describe(member = "result", as = "The quotient, without its fraction.")
  @UndefinedIf("the divisor `operand2` is zero")
  @UndefinedIf("`operand1` is the most negative value and `operand2` is -1")
  @Example(
      value = "%r = spirv.SDiv %a, %b : vector<4xi32>",
      given = {"[7, -7, 7, -7]", "[2, 2, -2, -2]"},
      gives = "[3, -3, -3, 3]")
  @Example(
      value = "%r = spirv.SDiv %a, %b : i8",
      given = {"-128", "-1"},
      gives = "undefined")
  interface SDivOp extends IntegerBinaryOp, ConditionallySpeculatable {
    @Evaluate
    static long divide(@Signed long a, @Signed long b, @Of("result") int width) {
      return a / Whole.divisor(a, b, width);
    }

    /** It may run ahead of time if the divisor is a constant other than zero and -1. */
    @Override
    default boolean isSpeculatable() {
      return Speculation.isAlways(operand2(), divisor -> divisor != 0 && divisor != -1);
    }
  }

  /** Divides unsigned integers, rounding down. */
  @Op(name = "UDiv", opcode = 134)
  @AllTypesMatch({"operand1", "operand2", "result"})
  @UnsignedInBinary
  @Neutral("1")
  @Describe(member = "operand1", as = "The dividend.")
  @Describe(member = "operand2", as = "The divisor.")
  @Describe(member = "result", as = "The quotient, without its fraction.")
  @UndefinedIf("the divisor `operand2` is zero")
  @Example(
      value = "%r = spirv.UDiv %a, %b : vector<4xi8>",
      given = {"[7, -7, 7, -7]", "[2, 2, -2, -2]"},
      gives = "[3, 124, 0, 0]")
  interface UDivOp extends IntegerBinaryOp, ConditionallySpeculatable {
    @Evaluate
    static long divide(@Unsigned long a, @Unsigned long b) {
      return Long.divideUnsigned(a, Whole.divisor(b));
    }

    /** It may run ahead of time if the divisor is a constant other than zero. */
    @Override
    default boolean isSpeculatable() {
      return Speculation.isAlways(operand2(), divisor -> divisor != 0);
    }
  }

  /** Gives the remainder of a signed division, with the sign of the dividend. */
  @Op(name = "SRem", opcode = 138)
  @Describe(member = "result", as = "The remainder: zero, or with the sign of `operand1`.")
  @UndefinedIf("`operand1` is the most negative value and `operand2` is -1")
  @Example(
      value = "%r = spirv.SRem %a, %b : vector<4xi32>",
      given = {"[7, -7, 7, -7]", "[2, 2, -2, -2]"},
      gives = "[1, -1, 1, -1]")
  interface SRemOp extends IntegerRemainderOp {
    @Evaluate
    static long remainder(@Signed long a, @Signed long b, @Of("result") int width) {
      return a % Whole.divisor(a, b, width);
    }
  }

  /** Gives the remainder of a signed division, with the sign of the divisor. */
  @Op(name = "SMod", opcode = 139)
  @Describe(member = "result", as = "The remainder: zero, or with the sign of `operand2`.")
  @UndefinedIf("`operand1` is the most negative value and `operand2` is -1")
  @Example(
      value = "%r = spirv.SMod %a, %b : vector<4xi32>",
      given = {"[7, -7, 7, -7]", "[2, 2, -2, -2]"},
      gives = "[1, 1, -1, -1]")
  interface SModOp extends IntegerRemainderOp {
    @Evaluate
    static long modulo(@Signed long a, @Signed long b, @Of("result") int width) {
      return Math.floorMod(a, Whole.divisor(a, b, width));
    }
  }

  /** Gives the remainder of an unsigned division. */
  @Op(name = "UMod", opcode = 137)
  @AllTypesMatch({"operand1", "operand2", "result"})
  @UnsignedInBinary
  @Describe(member = "result", as = "The remainder, which is less than `operand2`.")
  @Example(
      value = "%r = spirv.UMod %a, %b : vector<4xi8>",
      given = {"[7, -7, 7, -7]", "[2, 2, -2, -2]"},
      gives = "[1, 1, 7, -7]")
  interface UModOp extends IntegerRemainderOp {
    @Evaluate
    static long modulo(@Unsigned long a, @Unsigned long b) {
      return Long.remainderUnsigned(a, Whole.divisor(b));
    }

    /** A remainder by a multiple of the divisor need not be taken first. */
    @Rewrite
    @Example(
        value =
            """
              %twelve = spirv.Constant 12 : i8
              %four = spirv.Constant 4 : i8
              %m = spirv.UMod %a, %twelve : i8
              %r = spirv.UMod %m, %four : i8""",
        becomes =
            """
              %four = spirv.Constant 4 : i8
              %r = spirv.UMod %a, %four : i8""")
    default Optional<UModOp> ofRemainder(
        @From("operand1") UModOp inner,
        @From("operand1.operand2") Tensor first,
        @From("operand2") Tensor second,
        SpirvOps spirv) {
      for (int i = 0; i < first.size(); i++) {
        if (first.bitsAt(i) == 0
            || second.bitsAt(i) == 0
            || Long.remainderUnsigned(first.bitsAt(i), second.bitsAt(i)) != 0) {
          return Optional.empty();
        }
      }
      return Optional.of(spirv.uMod(inner.operand1(), operand2()));
    }
  }

  /** Combines two integers into a result of twice their width, given as two halves. */
  @Group("Arithmetic")
  @Pure
  @TypesMatchWith(
      summary = "operand1 has the type of the result's members",
      from = "result",
      to = "operand1",
      by = FirstMemberOf.class)
  @TypesMatchWith(
      summary = "operand2 has the type of the result's members",
      from = "result",
      to = "operand2",
      by = FirstMemberOf.class)
  @Format("attr-dict $operand1 `,` $operand2 `:` qualified(type($result))")
  interface ExtendedBinaryOp extends SpirvOp {
    /** The left operand. */
    @Operand
    @IntegerOrVector
    Value<Type> operand1();

    /** The right operand. */
    @Operand
    @IntegerOrVector
    Value<Type> operand2();

    /** The low bits, then the bits that did not fit. */
    @Result
    Value<StructType> result();

    @Infer(verified = false)
    default Type defaultResultType() {
      return StructType.of(operand1().type(), operand1().type());
    }

    /** The result is a struct of two members, both of the operands' type. */
    @Verify
    default void givesTwoHalves(Diagnostics out) {
      Type half = operand1().type();
      out.require(
          result().type().memberTypes().equals(List.of(half, half)),
          "result must be a struct of two members of type '%s', but is '%s'",
          half,
          result().type());
    }
  }

  /** Adds two unsigned integers, and gives the sum and a carry of 0 or 1. */
  @Op(name = "IAddCarry", opcode = 149)
  @Commutative
  @UnsignedInBinary
  @Describe(member = "operand1", as = "One term.")
  @Describe(member = "operand2", as = "The other term.")
  @Describe(
      member = "result",
      as = "The low bits of the sum, and then 1 if it did not fit or else 0.")
  @Example(
      value = "%r = spirv.IAddCarry %a, %b : !spirv.struct<(i8, i8)>",
      given = {"0xF0", "0x20"},
      gives = "[0x10, 1]")
  interface IAddCarryOp extends ExtendedBinaryOp {
    @Evaluate
    static Aggregate halves(Tensor first, Tensor second) {
      return Halves.of(
          first,
          second,
          (a, b) -> a + b,
          (a, b, width) -> Long.compareUnsigned(Scalars.unsigned(a + b, width), a) < 0 ? 1 : 0);
    }

    /** Adding zero carries nothing. */
    @Rewrite
    @When(at = "operand2", is = "0")
    @Example(
        value =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.IAddCarry %a, %zero : !spirv.struct<(i8, i8)>""",
        becomes =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.CompositeConstruct %a, %zero : (i8, i8) -> !spirv.struct<(i8, i8)>""")
    default Optional<Operation> ofZero(Rewriter rewriter) {
      return LowHalf.alone(operand1(), this, rewriter);
    }
  }

  /** Subtracts unsigned integers, and gives the difference and a borrow of 0 or 1. */
  @Op(name = "ISubBorrow", opcode = 150)
  @UnsignedInBinary
  @Describe(member = "operand1", as = "What is subtracted from.")
  @Describe(member = "operand2", as = "What is subtracted.")
  @Describe(
      member = "result",
      as = "The low bits of the difference, and then 1 if `operand2` is the greater or else 0.")
  @Example(
      value = "%r = spirv.ISubBorrow %a, %b : !spirv.struct<(i8, i8)>",
      given = {"0x10", "0x20"},
      gives = "[0xF0, 1]")
  interface ISubBorrowOp extends ExtendedBinaryOp {
    @Evaluate
    static Aggregate halves(Tensor first, Tensor second) {
      return Halves.of(
          first, second, (a, b) -> a - b, (a, b, width) -> Long.compareUnsigned(a, b) < 0 ? 1 : 0);
    }

    /** Subtracting zero borrows nothing. */
    @Rewrite
    @When(at = "operand2", is = "0")
    @Example(
        value =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.ISubBorrow %a, %zero : !spirv.struct<(i8, i8)>""",
        becomes =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.CompositeConstruct %a, %zero : (i8, i8) -> !spirv.struct<(i8, i8)>""")
    default Optional<Operation> ofZero(Rewriter rewriter) {
      return LowHalf.alone(operand1(), this, rewriter);
    }
  }

  /** Multiplies two unsigned integers, and gives both halves of the product. */
  @Op(name = "UMulExtended", opcode = 151)
  @Commutative
  @UnsignedInBinary
  @Describe(member = "operand1", as = "One factor.")
  @Describe(member = "operand2", as = "The other factor.")
  @Describe(member = "result", as = "The low half of the product, and then the high half.")
  @Example(
      value = "%r = spirv.UMulExtended %a, %b : !spirv.struct<(i8, i8)>",
      given = {"0xF0", "0x03"},
      gives = "[0xD0, 2]")
  interface UMulExtendedOp extends ExtendedBinaryOp {
    @Evaluate
    static Aggregate halves(Tensor first, Tensor second) {
      return Halves.of(first, second, (a, b) -> a * b, Scalars::unsignedHighProduct);
    }

    /** A product with one has no high half. */
    @Rewrite
    @When(at = "operand2", is = "1")
    @Example(
        value =
            """
              %one = spirv.Constant 1 : i8
              %r = spirv.UMulExtended %a, %one : !spirv.struct<(i8, i8)>""",
        becomes =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.CompositeConstruct %a, %zero : (i8, i8) -> !spirv.struct<(i8, i8)>""")
    default Optional<Operation> ofOne(Rewriter rewriter) {
      return LowHalf.alone(operand1(), this, rewriter);
    }

    /** Both halves of a product with zero are zero. */
    @Rewrite
    @When(at = "operand2", is = "0")
    @Example(
        value =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.UMulExtended %a, %zero : !spirv.struct<(i8, i8)>""",
        becomes =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.CompositeConstruct %zero, %zero : (i8, i8) -> !spirv.struct<(i8, i8)>""")
    default Optional<Operation> ofZero(Rewriter rewriter) {
      return LowHalf.alone(operand2(), this, rewriter);
    }
  }

  /** Multiplies two signed integers, and gives both halves of the product. */
  @Op(name = "SMulExtended", opcode = 152)
  @Commutative
  @Describe(member = "operand1", as = "One factor.")
  @Describe(member = "operand2", as = "The other factor.")
  @Describe(member = "result", as = "The low half of the product, and then the high half.")
  @Example(
      value = "%r = spirv.SMulExtended %a, %b : !spirv.struct<(i8, i8)>",
      given = {"-100", "3"},
      gives = "[0xD4, -2]")
  interface SMulExtendedOp extends ExtendedBinaryOp {
    @Evaluate
    static Aggregate halves(Tensor first, Tensor second) {
      return Halves.of(
          first,
          second,
          (a, b) -> a * b,
          (a, b, width) ->
              Scalars.highProduct(Scalars.signed(a, width), Scalars.signed(b, width), width));
    }

    /** Both halves of a product with zero are zero. */
    @Rewrite
    @When(at = "operand2", is = "0")
    @Example(
        value =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.SMulExtended %a, %zero : !spirv.struct<(i8, i8)>""",
        becomes =
            """
              %zero = spirv.Constant 0 : i8
              %r = spirv.CompositeConstruct %zero, %zero : (i8, i8) -> !spirv.struct<(i8, i8)>""")
    default Optional<Operation> ofZero(Rewriter rewriter) {
      return LowHalf.alone(operand2(), this, rewriter);
    }
  }

  /** Combines two integers with one of Intel's added functions. */
  @Requires(capabilities = Capability.INTEGER_FUNCTIONS2_INTEL)
  @Where(is = IntegerOrVector.class)
  @SameTypeUpToSign
  interface IntelIntegerOp extends IntegerOperandsOp {}

  /** Gives the distance between two signed integers, which cannot overflow. */
  @Op(name = "INTEL.AbsISub", opcode = 5587)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpAbsISub")
  @Commutative
  @Describe(member = "operand1", as = "One of the two integers.")
  @Describe(member = "operand2", as = "The other integer.")
  @Describe(member = "result", as = "The greater minus the lesser, as an unsigned number.")
  @Example(
      value = "%r = spirv.INTEL.AbsISub %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[0, 0xC8, 13, 3]")
  interface IntelAbsISubOp extends IntelIntegerOp {
    /** Gives an unsigned number. */
    @Evaluate
    static long distance(@Signed long a, @Signed long b) {
      return a < b ? b - a : a - b;
    }
  }

  /** Gives the distance between two unsigned integers. */
  @Op(name = "INTEL.AbsUSub", opcode = 5588)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpAbsUSub")
  @Commutative
  @Describe(member = "operand1", as = "One of the two integers.")
  @Describe(member = "operand2", as = "The other integer.")
  @Describe(member = "result", as = "The greater minus the lesser, as an unsigned number.")
  @Example(
      value = "%r = spirv.INTEL.AbsUSub %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[0, 56, 0xF3, 0xFD]")
  interface IntelAbsUSubOp extends IntelIntegerOp {
    /** Gives an unsigned number. */
    @Evaluate
    static long distance(@Unsigned long a, @Unsigned long b) {
      return Long.compareUnsigned(a, b) < 0 ? b - a : a - b;
    }
  }

  /** Adds signed integers, stopping at the ends of their range. */
  @Op(name = "INTEL.IAddSat", opcode = 5589)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpIAddSat")
  @Commutative
  @Describe(member = "operand1", as = "One term.")
  @Describe(member = "operand2", as = "The other term.")
  @Describe(member = "result", as = "The sum, or the nearest number that the type holds.")
  @Example(
      value = "%r = spirv.INTEL.IAddSat %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[127, 0, -3, 1]")
  interface IntelIAddSatOp extends IntelIntegerOp {
    @Evaluate
    static long add(long a, long b, @Of("result") int width) {
      return Whole.clampSigned(Whole.signed(a, width).add(Whole.signed(b, width)), width);
    }
  }

  /** Adds unsigned integers, stopping at the largest value. */
  @Op(name = "INTEL.UAddSat", opcode = 5590)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUAddSat")
  @Commutative
  @Describe(member = "operand1", as = "One term.")
  @Describe(member = "operand2", as = "The other term.")
  @Describe(member = "result", as = "The sum, or the nearest number that the type holds.")
  @Example(
      value = "%r = spirv.INTEL.UAddSat %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[0xC8, 0xFF, 0xFD, 0xFF]")
  interface IntelUAddSatOp extends IntelIntegerOp {
    @Evaluate
    static long add(long a, long b, @Of("result") int width) {
      return Whole.clampUnsigned(Whole.unsigned(a, width).add(Whole.unsigned(b, width)), width);
    }
  }

  /** Subtracts signed integers, stopping at the ends of their range. */
  @Op(name = "INTEL.ISubSat", opcode = 5595)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpISubSat")
  @Describe(member = "operand1", as = "What is subtracted from.")
  @Describe(member = "operand2", as = "What is subtracted.")
  @Describe(member = "result", as = "The difference, or the nearest number that the type holds.")
  @Example(
      value = "%r = spirv.INTEL.ISubSat %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[0, -128, 13, -3]")
  interface IntelISubSatOp extends IntelIntegerOp {
    @Evaluate
    static long subtract(long a, long b, @Of("result") int width) {
      return Whole.clampSigned(Whole.signed(a, width).subtract(Whole.signed(b, width)), width);
    }
  }

  /** Subtracts unsigned integers, stopping at zero. */
  @Op(name = "INTEL.USubSat", opcode = 5596)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUSubSat")
  @Describe(member = "operand1", as = "What is subtracted from.")
  @Describe(member = "operand2", as = "What is subtracted.")
  @Describe(member = "result", as = "The difference, or the nearest number that the type holds.")
  @Example(
      value = "%r = spirv.INTEL.USubSat %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[0, 56, 0, 0xFD]")
  interface IntelUSubSatOp extends IntelIntegerOp {
    @Evaluate
    static long subtract(@Unsigned long a, @Unsigned long b) {
      return Long.compareUnsigned(a, b) < 0 ? 0 : a - b;
    }
  }

  /** Gives the mean of two signed integers, rounded down. */
  @Op(name = "INTEL.IAverage", opcode = 5591)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpIAverage")
  @Commutative
  @Describe(member = "operand1", as = "One of the two integers.")
  @Describe(member = "operand2", as = "The other integer.")
  @Describe(
      member = "result",
      as = "`(operand1 + operand2) >> 1`, in which the sum does not overflow.")
  @Example(
      value = "%r = spirv.INTEL.IAverage %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[100, 0, -2, 0]")
  interface IntelIAverageOp extends IntelIntegerOp {
    @Evaluate
    static long mean(@Signed long a, @Signed long b) {
      return (a & b) + ((a ^ b) >> 1);
    }
  }

  /** Gives the mean of two unsigned integers, rounded down. */
  @Op(name = "INTEL.UAverage", opcode = 5592)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUAverage")
  @Commutative
  @Describe(member = "operand1", as = "One of the two integers.")
  @Describe(member = "operand2", as = "The other integer.")
  @Describe(
      member = "result",
      as = "`(operand1 + operand2) >> 1`, in which the sum does not overflow.")
  @Example(
      value = "%r = spirv.INTEL.UAverage %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[100, 0x80, 126, 0x80]")
  interface IntelUAverageOp extends IntelIntegerOp {
    @Evaluate
    static long mean(@Unsigned long a, @Unsigned long b) {
      return (a & b) + ((a ^ b) >>> 1);
    }
  }

  /** Gives the mean of two signed integers, rounded up. */
  @Op(name = "INTEL.IAverageRounded", opcode = 5593)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpIAverageRounded")
  @Commutative
  @Describe(member = "operand1", as = "One of the two integers.")
  @Describe(member = "operand2", as = "The other integer.")
  @Describe(
      member = "result",
      as = "`(operand1 + operand2 + 1) >> 1`, in which the sum does not overflow.")
  @Example(
      value = "%r = spirv.INTEL.IAverageRounded %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[100, 0, -1, 1]")
  interface IntelIAverageRoundedOp extends IntelIntegerOp {
    @Evaluate
    static long mean(@Signed long a, @Signed long b) {
      return (a | b) - ((a ^ b) >> 1);
    }
  }

  /** Gives the mean of two unsigned integers, rounded up. */
  @Op(name = "INTEL.UAverageRounded", opcode = 5594)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUAverageRounded")
  @Commutative
  @Describe(member = "operand1", as = "One of the two integers.")
  @Describe(member = "operand2", as = "The other integer.")
  @Describe(
      member = "result",
      as = "`(operand1 + operand2 + 1) >> 1`, in which the sum does not overflow.")
  @Example(
      value = "%r = spirv.INTEL.UAverageRounded %a, %b : vector<4xi8>",
      given = {"[100, -100, 5, -1]", "[100, 100, -8, 2]"},
      gives = "[100, 0x80, 127, 0x81]")
  interface IntelUAverageRoundedOp extends IntelIntegerOp {
    @Evaluate
    static long mean(@Unsigned long a, @Unsigned long b) {
      return (a | b) - ((a ^ b) >>> 1);
    }
  }

  /** Multiplies a 32-bit integer by the low 16 bits of another, both read as signed. */
  @Op(name = "INTEL.IMul32x16", opcode = 5597)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpIMul32x16")
  @Describe(member = "operand1", as = "The factor of which all 32 bits count.")
  @Describe(member = "operand2", as = "The factor of which only the low 16 bits count.")
  @Describe(member = "result", as = "The low 32 bits of the product.")
  @Example(
      value = "%r = spirv.INTEL.IMul32x16 %a, %b : vector<4xi32>",
      given = {"3", "[2, 0x10002, 0xFFFF, 0]"},
      gives = "[6, 6, -3, 0]")
  interface IntelIMul32x16Op extends IntelIntegerOp {
    @Evaluate
    static long multiply(long a, long b) {
      return a * (short) b;
    }
  }

  /** Multiplies a 32-bit integer by the low 16 bits of another, both read as unsigned. */
  @Op(name = "INTEL.UMul32x16", opcode = 5598)
  @Specification(ExtensionPages.INTEL_SHADER_INTEGER_FUNCTIONS2)
  @Anchor("OpUMul32x16")
  @Describe(member = "operand1", as = "The factor of which all 32 bits count.")
  @Describe(member = "operand2", as = "The factor of which only the low 16 bits count.")
  @Describe(member = "result", as = "The low 32 bits of the product.")
  @Example(
      value = "%r = spirv.INTEL.UMul32x16 %a, %b : vector<4xi32>",
      given = {"3", "[2, 0x10002, 0xFFFF, 0]"},
      gives = "[6, 6, 196605, 0]")
  interface IntelUMul32x16Op extends IntelIntegerOp {
    @Evaluate
    static long multiply(long a, long b) {
      return a * (b & 0xFFFF);
    }
  }
}
