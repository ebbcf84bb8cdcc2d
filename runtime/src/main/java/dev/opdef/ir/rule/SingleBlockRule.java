package dev.opdef.ir.rule;

import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.definition.StructureRule;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that each region holds at most one block.
 *
 * @hidden
 */
public record SingleBlockRule() implements StructureRule {
  @Override
  public void verifyStructure(Operation op, Diagnostics out) {
    for (int i = 0; i < op.regions().size(); i++) {
      Region region = op.regions().get(i);
      if (region.blocks().size() > 1) {
        throw out.error("expects region #" + i + " to have 0 or 1 blocks");
      }
      if (!region.isEmpty() && region.entry().isEmpty() && !op.has(NoTerminator.class)) {
        throw out.error("expects a non-empty block");
      }
    }
  }
}
