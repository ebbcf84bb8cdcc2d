package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;

/** An instruction that keeps the type of its input. */
@Group("Elementwise unary operators")
@AllTypesMatch({"input1", "output"})
@Describe(member = "output", as = "The mapped elements, in the shape and element type of `input1`.")
public interface UnaryOp extends TensorInstruction {
  /** The elements, each of which is mapped on its own. */
  @Operand
  Value<ArmTensorType> input1();

  @Override
  default Shape outputShape(Diagnostics out) {
    return input1().type().shape();
  }
}
