package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Pooling;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Combination;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;

/** Takes the mean of each window of an image. */
@Op(name = "AvgPool2D", opcode = 1)
@Order({"kernel", "stride", "pad", "acc_type"})
@AllElementTypesMatch({"input", "input_zp", "output_zp", "output"})
@Combination(
    input = {Elements.Int8OfAnySign.class, Elements.Int16OfAnySign.class},
    accType = AccType.INT32)
@Combination(
    input = F16.class,
    accType = {AccType.FP16, AccType.FP32})
@Combination(
    input = {BF16.class, F32.class},
    accType = AccType.FP32)
@Combination(
    input = {F8E4M3FN.class, F8E5M2.class},
    accType = AccType.FP16)
@BinaryRule(
    value = "the zero points must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@BinaryRule(
    value = "a zero point must be zero unless it is an 8-bit integer",
    brokenIf = ErrorConditions.WideZeroPoint.class,
    warns = true)
@Format(
    "`kernel` `=` $kernel `,` `stride` `=` $stride `,` `pad` `=` $pad `,` "
        + "`acc_type` `=` $acc_type `,` "
        + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.AvgPool2DOp.class)
@Obeys(value = Pooling.MEAN, section = "Meaning")
@UndefinedIf(UndefinedCases.PARTIAL_SUM)
@Example(
    value =
        """
        %y = spirv.Tosa.AvgPool2D kernel = [2, 2], stride = [1, 1], pad = [0, 0, 1, 0],
            acc_type = <FP32>, %x, %zp, %zp : !spirv.arm.tensor<1x2x2x1xf32>,
            !spirv.arm.tensor<1xf32>, !spirv.arm.tensor<1xf32>
            -> !spirv.arm.tensor<1x1x2x1xf32>""",
    given = {"[1, 2, 3, 6]", "[0]"},
    gives = "[2, 3]")
public interface AvgPool2DOp extends PoolOp, AccumulatingOp {
  /** The zero point of {@code input}, which is taken off each of its elements. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Activation.class)
  @ElementCount(1)
  Value<ArmTensorType> inputZp();

  /** The zero point of {@code output}, which is added to each mean. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Activation.class)
  @ElementCount(1)
  Value<ArmTensorType> outputZp();
}
