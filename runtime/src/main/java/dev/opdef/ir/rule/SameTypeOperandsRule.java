package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that all operands have the same type.
 *
 * @hidden
 */
public record SameTypeOperandsRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    if (op.operandCount() > 1 && !Agreement.TYPE.holdsAmongValues(op, 0)) {
      throw out.error("requires all operands to have the same type");
    }
  }
}
