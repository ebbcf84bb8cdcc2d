package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.trait.AllTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.type.ArmTensorType;

/** A function that is applied to each element between the layers of a network. */
@Group("Activations")
@AllTypesMatch({"input", "output"})
@Describe(member = "output", as = "The mapped elements, in the shape and element type of `input`.")
public interface ActivationOp extends TensorInstruction {
  /** The elements, each of which is mapped on its own. */
  @Operand
  Value<ArmTensorType> input();

  @Override
  default Shape outputShape(Diagnostics out) {
    return input().type().shape();
  }
}
