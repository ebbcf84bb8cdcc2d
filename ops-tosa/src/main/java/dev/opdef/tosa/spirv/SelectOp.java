package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllRanksMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/** Picks each element from one of two tensors, as a condition says. */
@Op(name = "Select", opcode = 44)
@Group("Comparison and selection")
@Where(
    members = {"true_value", "false_value", "output"},
    is = SupportedRank.class,
    elementType = {Elements.Bool.class, Elements.Numeric.class})
@AllElementTypesMatch({"true_value", "false_value", "output"})
@AllRanksMatch({"condition", "true_value", "false_value", "output"})
@EvaluatedAs(dev.opdef.tosa.SelectOp.class)
@Obeys(ElementwiseShapes.BROADCASTING)
@Describe(
    member = "output",
    as = "The picked elements, in the shape to which all three inputs broadcast.")
@Example(
    value =
        """
        %y = spirv.Tosa.Select %mask, %a, %b : !spirv.arm.tensor<2x1xi1>,
            !spirv.arm.tensor<2x2xf32>, !spirv.arm.tensor<1x1xf32>
            -> !spirv.arm.tensor<2x2xf32>""",
    given = {"[[true], [false]]", "[[1.0, 2.0], [3.0, 4.0]]", "[[9.0]]"},
    gives = "[[1.0, 2.0], [9.0, 9.0]]")
public interface SelectOp extends TensorInstruction {
  /** The condition for each element. */
  @Operand
  @SupportedRank
  @HasElementType(Elements.Bool.class)
  Value<ArmTensorType> condition();

  /** The elements for where it is true. */
  @Operand
  Value<ArmTensorType> trueValue();

  /** The elements for where it is false. */
  @Operand
  Value<ArmTensorType> falseValue();

  @Override
  default Shape outputShape(Diagnostics out) {
    Shape values =
        ElementwiseShapes.broadcast(trueValue().type().shape(), falseValue().type().shape(), out);
    return ElementwiseShapes.broadcast(condition().type().shape(), values, out);
  }

  @Override
  default Type outputElementType() {
    return trueValue().type().elementType();
  }
}
