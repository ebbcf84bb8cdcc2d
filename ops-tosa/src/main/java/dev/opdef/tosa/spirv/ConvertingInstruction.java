package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Infer;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;

/** An instruction whose operands leave a choice of the result's element type. */
public interface ConvertingInstruction extends TensorInstruction {
  /** Returns the result's type, given its element type. */
  @Infer(verified = false)
  default ArmTensorType inferOutputOf(Diagnostics out, Type elementType) {
    return Operands.tensor(outputShape(out), elementType);
  }
}
