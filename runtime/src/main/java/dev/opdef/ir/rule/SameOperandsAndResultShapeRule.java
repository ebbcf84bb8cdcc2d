package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that all operands and results have compatible shapes.
 *
 * @hidden
 */
public record SameOperandsAndResultShapeRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    OpTypes.requireOperandsAndResults(op, out);
    if (!OpTypes.haveCompatibleShapes(op, op.operandCount() + op.resultCount())) {
      throw out.error("requires the same shape for all operands and results");
    }
  }
}
