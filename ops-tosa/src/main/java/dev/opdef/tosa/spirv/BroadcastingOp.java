package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Group;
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
public interface BroadcastingOp extends TensorInstruction {
  /** The left elements. */
  @Operand
  Value<ArmTensorType> input1();

  /** The right elements. */
  @Operand
  Value<ArmTensorType> input2();

  @Override
  default Shape outputShape(Diagnostics out) {
    return ElementwiseShapes.broadcast(input1().type().shape(), input2().type().shape(), out);
  }
}
