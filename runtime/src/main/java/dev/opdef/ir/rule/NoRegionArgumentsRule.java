package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.definition.TraitRule;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.List;

/**
 * Checks that the entry blocks take no arguments.
 *
 * @hidden
 */
public record NoRegionArgumentsRule() implements TraitRule {
  @Override
  public void verify(Operation op, Diagnostics out) {
    List<Region> regions = op.regions();
    for (int i = 0; i < regions.size(); i++) {
      if (!regions.get(i).isEmpty() && !regions.get(i).entry().arguments().isEmpty()) {
        throw out.error(
            "region" + (regions.size() > 1 ? " #" + i : "") + " should have no arguments");
      }
    }
  }
}
