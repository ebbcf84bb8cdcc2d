package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that all operands and results have the same element type.
 *
 * @hidden
 */
public record SameOperandsAndResultElementTypeRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    OpTypes.requireOperandsAndResults(op, out);
    if (!Agreement.ELEMENT_TYPE.holdsAmongValues(op, op.resultCount())) {
      throw out.error("requires the same element type for all operands and results");
    }
  }
}
