package dev.opdef.tosa.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.tosa.ShapeOp;
import dev.opdef.tosa.ShapeType;

/**
 * Checks that each shape operand is the result of a shape op.
 *
 * @hidden
 */
public record ResolvableShapeOperandsRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    for (int i = 0; i < op.operandCount(); i++) {
      Value<?> operand = op.operand(i);
      if (!(operand.type() instanceof TensorType)
          && operand.type() instanceof ShapeType
          && operand.definingOp(ShapeOp.class).isEmpty()) {
        throw out.error(
            "shape operand is not compile time resolvable: operand #"
                + i
                + " must be the result of 'tosa.const_shape' or another shape op");
      }
    }
  }
}
