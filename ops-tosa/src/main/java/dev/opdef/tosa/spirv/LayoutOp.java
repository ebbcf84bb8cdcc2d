package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Where;
import dev.opdef.dsl.trait.AllElementTypesMatch;
import dev.opdef.ir.Value;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.tosa.spirv.rule.Elements;
import dev.opdef.tosa.spirv.rule.SupportedRank;

/**
 * An instruction that moves elements without changing them. Where the operand that says how is not
 * a constant, only the rank of the result is checked.
 */
@Group("Data layout")
@Where(
    members = {"input1", "output"},
    is = SupportedRank.class,
    elementType = Elements.Any.class)
@AllElementTypesMatch({"input1", "output"})
public interface LayoutOp extends TensorInstruction {
  /** The tensor whose elements are moved. */
  @Operand
  Value<ArmTensorType> input1();
}
