package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Obeys;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.internal.shape.ElementwiseShapes;

/**
 * An instruction on pairs of elements. A dimension of size 1 in one input is repeated to fit the
 * other.
 */
@Group("Elementwise binary operators")
@Obeys(ElementwiseShapes.BROADCASTING)
@Describe(
    member = "output",
    as = "One element for each pair, in the shape to which the inputs broadcast.")
public interface BroadcastingOp extends TensorInstruction {
  /** The left element of each pair. */
  @Operand
  Value<ArmTensorType> input1();

  /** The right element of each pair. */
  @Operand
  Value<ArmTensorType> input2();

  @Override
  default Shape outputShape(Diagnostics out) {
    return ElementwiseShapes.broadcast(input1().type().shape(), input2().type().shape(), out);
  }
}
