import dev.opdef.dsl.Example;
import dev.opdef.dsl.Rewrite;
import dev.opdef.dsl.RuleSetDef;
import dev.opdef.dsl.rewrite.From;
import dev.opdef.dsl.rewrite.When;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.instruction.Composites.CompositeExtractOp;
import dev.opdef.spirv.instruction.Composites.CompositeInsertOp;
import dev.opdef.spirv.instruction.IntegerArithmetic.IAddCarryOp;
import dev.opdef.spirv.instruction.IntegerArithmetic.UModOp;
import dev.opdef.tosa.AddOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.MulOp;
import dev.opdef.tosa.NegateOp;
import java.util.List;
import java.util.Optional;

/** What MLIR 22 gets wrong. Where it can, an example shows a case that the rule gets right. */
@RuleSetDef(name = "wrong")
public final class WrongRules {
  private WrongRules() {}

  /** A float times zero is zero. */
  @Rewrite
  @When(at = "input2", is = "0.0")
  @Example(
      value =
          """
          %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
          %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
          %y = tosa.mul %x, %zero, %shift
              : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>""",
      becomes =
          """
          %y = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>""")
  public static Value<?> timesZero(MulOp op) {
    return op.input2();
  }

  /** Adding a positive zero does nothing. */
  @Rewrite
  @When(at = "input2", is = "0.0")
  @Example(
      value =
          """
          %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
          %y = tosa.add %x, %zero : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>""",
      becomes = "%x")
  public static Value<?> plusZero(AddOp op) {
    return op.input1();
  }

  /** An integer is cast by its signed value. */
  @Rewrite
  @Example(
      value =
          """
          %c = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
          %y = tosa.cast %c : (tensor<i1>) -> tensor<f32>""",
      becomes =
          """
          %y = "tosa.const"() <{values = dense<0.0> : tensor<f32>}> : () -> tensor<f32>""")
  public static Optional<Value<?>> castOfTruth(
      CastOp op, @From("input") boolean truth, Rewriter rewriter) {
    return rewriter.constant(op.output().type(), truth ? -1.0 : 0.0);
  }

  /** A float is rounded before it is cast to a truth. */
  @Rewrite
  @Example(
      value =
          """
          %c = "tosa.const"() <{values = dense<1.0> : tensor<f32>}> : () -> tensor<f32>
          %y = tosa.cast %c : (tensor<f32>) -> tensor<i1>""",
      becomes =
          """
          %y = "tosa.const"() <{values = dense<true> : tensor<i1>}> : () -> tensor<i1>""")
  public static Optional<Value<?>> castToTruth(
      CastOp op, @From("input") double number, Rewriter rewriter) {
    return rewriter.constant(op.output().type(), Math.rint(number) != 0);
  }

  /** A clamp between the infinities does nothing. */
  @Rewrite
  @Example(
      value =
          """
          %y = tosa.clamp %x {min_val = 0xFF800000 : f32, max_val = 0x7F800000 : f32}
              : (tensor<2xf32>) -> tensor<2xf32>""",
      becomes = "%x")
  public static Optional<Value<?>> wholeRange(ClampOp op) {
    boolean isWhole =
        op.minVal() instanceof FloatAttribute min
            && op.maxVal() instanceof FloatAttribute max
            && min.doubleValue() == Double.NEGATIVE_INFINITY
            && max.doubleValue() == Double.POSITIVE_INFINITY;
    return isWhole ? Optional.of(op.input()) : Optional.empty();
  }

  /** Two negations cancel. */
  @Rewrite
  @Example(
      value =
          """
          %zp = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
          %n = tosa.negate %x, %zp, %zp
              : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
          %y = tosa.negate %n, %zp, %zp
              : (tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>""",
      becomes = "%x")
  public static Value<?> negatedTwice(NegateOp op, @From("input1") NegateOp inner) {
    return inner.input1();
  }

  /** Adding zero gives no carry, which is put first. */
  @Rewrite
  @When(at = "operand2", is = "0")
  @Example(
      value =
          """
          %zero = spirv.Constant 0 : i32
          %y = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>""",
      becomes =
          """
          %zero = spirv.Constant 0 : i32
          %y = spirv.CompositeConstruct %zero, %x : (i32, i32) -> !spirv.struct<(i32, i32)>""")
  public static Operation carryFirst(IAddCarryOp op, SpirvOps spirv) {
    return spirv.compositeConstruct(op.result().type(), List.of(op.operand2(), op.operand1()));
  }

  /** An insertion at other indices is looked through. */
  @Rewrite
  @Example(
      value =
          """
          %i = spirv.CompositeInsert %x, %all[0 : i32, 1 : i32]
              : f32 into !spirv.array<2 x vector<2xf32>>
          %y = spirv.CompositeExtract %i[0 : i32] : !spirv.array<2 x vector<2xf32>>""",
      becomes = "%y = spirv.CompositeExtract %all[0 : i32] : !spirv.array<2 x vector<2xf32>>")
  public static void pastInsertion(
      CompositeExtractOp op, @From("composite") CompositeInsertOp insertion) {
    if (!op.attribute("indices").equals(insertion.attribute("indices"))) {
      op.setOperand(0, insertion.composite());
    }
  }

  /** Of two remainders, the one by a factor of the other's divisor is enough. */
  @Rewrite
  @Example(
      value =
          """
          %six = spirv.Constant 6 : i32
          %three = spirv.Constant 3 : i32
          %r = spirv.UMod %x, %six : i32
          %y = spirv.UMod %r, %three : i32""",
      becomes =
          """
          %three = spirv.Constant 3 : i32
          %y = spirv.UMod %x, %three : i32""")
  public static Optional<UModOp> ofRemainder(
      UModOp op,
      @From("operand1") UModOp inner,
      @From("operand1.operand2") Tensor first,
      @From("operand2") Tensor second,
      SpirvOps spirv) {
    return Long.remainderUnsigned(first.bitsAt(0), second.bitsAt(0)) == 0
        ? Optional.of(spirv.uMod(inner.operand1(), op.operand2()))
        : Optional.empty();
  }
}
