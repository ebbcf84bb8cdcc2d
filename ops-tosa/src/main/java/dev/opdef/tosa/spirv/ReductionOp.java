package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.dsl.trait.AllRanksMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.AxisShapes;

/** An instruction that folds the elements along an axis into one. The axis stays, with size 1. */
@Group("Reductions")
@AllElementTypesMatch({"input", "output"})
@AllRanksMatch({"input", "output"})
@Format("`axis` `=` $axis `,` " + Formats.OPERANDS)
@Describe(
    member = "output",
    as = "The combined elements, in the shape of `input` with size 1 at `axis`.")
public interface ReductionOp extends AxisOp, TensorInstruction {
  /** The elements to combine. */
  @Operand
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return AxisShapes.reduce(input().type().shape(), axis(), out);
  }
}
