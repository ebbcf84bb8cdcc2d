package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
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
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** An instruction that sums the products of an image with kernels, and adds a bias. */
@Costly
@Group("Tensor operators")
@AllElementTypesMatch({"input", "input_zp"})
@AllElementTypesMatch({"weight", "weight_zp"})
@AllElementTypesMatch({"bias", "output"})
@Combination(
    input = Elements.Int8OfAnySign.class,
    weight = I8.class,
    accType = AccType.INT32,
    output = Elements.Int32OfAnySign.class)
@Combination(
    input = Elements.Int16OfAnySign.class,
    weight = I8.class,
    accType = AccType.INT48,
    output = Elements.Int64OfAnySign.class)
@Combination(
    input = F16.class,
    weight = F16.class,
    accType = {AccType.FP16, AccType.FP32},
    output = F16.class)
@Combination(input = BF16.class, weight = BF16.class, accType = AccType.FP32, output = BF16.class)
@Combination(input = F32.class, weight = F32.class, accType = AccType.FP32, output = F32.class)
@Combination(
    input = F8E4M3FN.class,
    weight = F8E4M3FN.class,
    accType = AccType.FP16,
    output = F16.class)
@Combination(
    input = F8E5M2.class,
    weight = F8E5M2.class,
    accType = AccType.FP16,
    output = F16.class)
@BinaryRule(
    value = "the zero points must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@BinaryRule(
    value = "a zero point must be zero unless it is an 8-bit integer",
    brokenIf = ErrorConditions.WideZeroPoint.class,
    warns = true)
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
public interface ConvolutionOp extends AccumulatingOp, LocallyBoundedOp {
  /** The image, with batches first and channels last. */
  @Operand
  Value<ArmTensorType> input();

  /** The kernels. */
  @Operand
  Value<ArmTensorType> weight();

  /** What is added to each output channel, {@code [OC]}, or to all of them, {@code [1]}. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Sum.class)
  Value<ArmTensorType> bias();

  /** The zero point of {@code input}, which is taken off each of its elements. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Activation.class)
  @ElementCount(1)
  Value<ArmTensorType> inputZp();

  /** The zero point of {@code weight}, which is taken off each of its elements. */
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
