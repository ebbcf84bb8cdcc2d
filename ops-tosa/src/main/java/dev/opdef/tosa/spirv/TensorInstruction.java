package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.type.ArmTensorType;

/** An instruction that gives one tensor, whose shape follows from one rule. */
public interface TensorInstruction extends TosaInstruction {
  /** The tensor that the instruction computes. */
  @Result
  Value<ArmTensorType> output();

  /** Returns all that the operands and attributes tell of the result's shape. */
  Shape outputShape(Diagnostics out);

  /** Returns the result's element type: unless an op says otherwise, its first operand's. */
  default Type outputElementType() {
    return ShapedType.elementTypeOrSelf(operand(0).type());
  }

  /** Returns the result's type. */
  @Infer(verified = false)
  default ArmTensorType inferOutput(Diagnostics out) {
    return Operands.tensor(outputShape(out), outputElementType());
  }

  /**
   * The result has the sizes that its description gives, or the same rank with all sizes unknown.
   */
  @Verify
  default void outputHasItsShape(Diagnostics out) {
    Operands.requireShape(output().type(), outputShape(out), out);
  }
}
