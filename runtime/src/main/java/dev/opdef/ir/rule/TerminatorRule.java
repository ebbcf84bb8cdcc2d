package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that the op ends its block.
 *
 * @hidden
 */
public record TerminatorRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    if (op.nextOp().isPresent()) {
      throw out.error("must be the last operation in the parent block");
    }
  }
}
