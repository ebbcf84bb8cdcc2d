package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.definition.StructureRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.List;

/**
 * Checks that the op stands in one of some ops, at any depth.
 *
 * @hidden
 */
public record HasAncestorRule(List<OpRef> value) implements StructureRule {
  @Override
  public void verifyStructure(Operation op, Diagnostics out) {
    Operation around = op.parentOp().orElse(null);
    while (around != null && !OpRefs.include(value, around)) {
      around = around.parentOp().orElse(null);
    }
    if (around == null) {
      throw out.error("expects ancestor op " + OpRefs.expectation(value));
    }
  }
}
