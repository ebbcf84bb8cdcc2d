package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.EvaluatedAs;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.AxisShapes;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;
import java.util.List;

/** Joins tensors end to end along an axis. */
@Op(name = "Concat", opcode = 54)
@Group("Data layout")
@Where(is = SupportedRank.class, elementType = Elements.Any.class)
@AllElementTypesMatch({"input1", "output"})
@Format("`axis` `=` $axis `,` " + Formats.OPERANDS)
@EvaluatedAs(dev.opdef.tosa.ConcatOp.class)
@Describe(member = "output", as = "The joined tensor.")
@Obeys(AxisShapes.CONCATENATION)
@Example(
    value =
        """
        %y = spirv.Tosa.Concat axis = 1, %a, %b : !spirv.arm.tensor<2x1xi8>,
            !spirv.arm.tensor<2x2xi8> -> !spirv.arm.tensor<2x3xi8>""",
    given = {"[[1], [4]]", "[[2, 3], [5, 6]]"},
    gives = "[[1, 2, 3], [4, 5, 6]]")
public interface ConcatOp extends AxisOp, TensorInstruction {
  /** The tensors, in order: at least one. */
  @Operand
  List<Value<ArmTensorType>> input1();

  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.concat(
        input1().stream().map(input -> input.type().shape()).toList(), axis(), out);
  }
}
