package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that all operands have compatible shapes.
 *
 * @hidden
 */
public record SameOperandsShapeRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    OpTypes.requireOperands(op, out);
    if (!OpTypes.haveCompatibleShapes(op, op.operandCount())) {
      throw out.error("requires the same shape for all operands");
    }
  }
}
