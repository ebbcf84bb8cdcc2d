package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that all operands have the same element type.
 *
 * @hidden
 */
public record SameOperandsElementTypeRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    OpTypes.requireOperands(op, out);
    if (!Agreement.ELEMENT_TYPE.holdsAmongValues(op, 0)) {
      throw out.error("requires the same element type for all operands");
    }
  }
}
