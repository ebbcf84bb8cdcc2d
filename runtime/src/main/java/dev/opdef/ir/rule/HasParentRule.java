package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.definition.StructureRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.List;

/**
 * Checks that the op stands directly in one of some ops.
 *
 * @hidden
 */
public record HasParentRule(List<OpRef> value) implements StructureRule {
  @Override
  public void verifyStructure(Operation op, Diagnostics out) {
    Operation parent = op.parentOp().orElse(null);
    if (parent == null || !OpRefs.include(value, parent)) {
      throw out.error("expects parent op " + OpRefs.expectation(value));
    }
  }
}
