package dev.opdef.tosa.spirv;

import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.kernel.Parameterized;
import dev.opdef.tosa.internal.kernel.UndefinedCases;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.ErrorConditions;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Flips the sign of each element, about its zero point. */
@Op(name = "Negate", opcode = 40)
@Where(
    members = {"input1", "output"},
    is = SupportedRank.class,
    elementType = Elements.Numeric.class)
@AllElementTypesMatch({"input1", "output", "input1_zp", "output_zp"})
@EvaluatedAs(dev.opdef.tosa.NegateOp.class)
@BinaryRule(
    value = "the zero points must come from constants",
    brokenIf = ErrorConditions.ComputedParameter.class,
    warns = true)
@BinaryRule(
    value = "a zero point must be zero unless it is an 8-bit integer",
    brokenIf = ErrorConditions.WideZeroPoint.class,
    warns = true)
@Obeys(value = Parameterized.NEGATION, section = "Meaning")
@UndefinedIf(UndefinedCases.LEAST_INTEGER)
@Example(
    value =
        """
        %y = spirv.Tosa.Negate %x, %x_zp, %y_zp : !spirv.arm.tensor<3xi8>,
            !spirv.arm.tensor<1xi8>, !spirv.arm.tensor<1xi8> -> !spirv.arm.tensor<3xi8>""",
    given = {"[5, 2, -128]", "[2]", "[10]"},
    gives = "[7, 10, 127]")
public interface NegateOp extends UnaryOp {
  /** The zero point of {@code input1}, which is taken off each element first. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Numeric.class)
  @ElementCount(1)
  Value<ArmTensorType> input1Zp();

  /** The zero point of {@code output}, which is added to each element last. */
  @Operand
  @HasRank(1)
  @HasElementType(Elements.Numeric.class)
  @ElementCount(1)
  Value<ArmTensorType> outputZp();
}
