package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.rewrite.Costly;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.TypeImplies;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.spirv.rule.Accumulates;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** An instruction that sums the products of an image with kernels, and adds a bias. */
@Costly
@Group("Tensor operators")
@AllElementTypesMatch({"input", "input_zp"})
@AllElementTypesMatch({"weight", "weight_zp"})
@AllElementTypesMatch({"bias", "output"})
@TypeImplies(when = "input", is = Elements.Narrow.class, then = "weight", mustBe = I8.class)
@TypeImplies(when = "input", is = F16.class, then = "weight", mustBe = F16.class)
@TypeImplies(when = "input", is = F32.class, then = "weight", mustBe = F32.class)
@TypeImplies(when = "input", is = BF16.class, then = "weight", mustBe = BF16.class)
@TypeImplies(when = "input", is = F8E4M3FN.class, then = "weight", mustBe = F8E4M3FN.class)
@TypeImplies(when = "input", is = F8E5M2.class, then = "weight", mustBe = F8E5M2.class)
@TypeImplies(
    when = "input",
    is = Elements.Int8OfAnySign.class,
    then = "output",
    mustBe = Elements.Int32OfAnySign.class)
@TypeImplies(
    when = "input",
    is = Elements.Int16OfAnySign.class,
    then = "output",
    mustBe = Elements.Int64OfAnySign.class)
@TypeImplies(
    when = "input",
    is = {F16.class, Elements.Float8.class},
    then = "output",
    mustBe = F16.class)
@TypeImplies(when = "input", is = F32.class, then = "output", mustBe = F32.class)
@TypeImplies(when = "input", is = BF16.class, then = "output", mustBe = BF16.class)
@Accumulates(input = Elements.Int8OfAnySign.class, in = AccType.INT32)
@Accumulates(input = Elements.Int16OfAnySign.class, in = AccType.INT48)
@Accumulates(
    input = F16.class,
    in = {AccType.FP16, AccType.FP32})
@Accumulates(
    input = {F32.class, BF16.class},
    in = AccType.FP32)
@Accumulates(input = Elements.Float8.class, in = AccType.FP16)
@BinaryRule(
    value = "the zero points must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@BinaryRule(
    value = "a zero point must be zero unless it is an 8-bit integer",
    brokenIf = ErrorConditions.WideZeroPoint.class,
    warns = true)
public interface ConvolutionOp extends AccumulatingOp, LocallyBoundedOp {
  /** The image, with batches first and channels last. */
  @Operand
  Value<ArmTensorType> input();

  /** The kernels. */
  @Operand
  Value<ArmTensorType> weight();

  /** What is added to each output channel, or one value for them all. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Sum.class)
  Value<ArmTensorType> bias();

  /** The zero point taken off each input element. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Activation.class)
  @ElementCount(1)
  Value<ArmTensorType> inputZp();

  /** The zero point taken off each weight. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Weight.class)
  @ElementCount(1)
  Value<ArmTensorType> weightZp();

  @Override
  default Type outputElementType() {
    return bias().type().elementType();
  }
}
