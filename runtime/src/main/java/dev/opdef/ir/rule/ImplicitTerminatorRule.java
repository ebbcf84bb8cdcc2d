package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.definition.RegionRule;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Checks that each region ends in a given op.
 *
 * @hidden
 */
public record ImplicitTerminatorRule(OpRef value) implements RegionRule {
  @Override
  public void verifyRegions(Operation op, Diagnostics out) {
    for (Region region : op.regions()) {
      Operation last = region.isEmpty() ? null : region.entry().lastOp().orElse(null);
      if (last != null && !value.javaType().isInstance(last)) {
        String message =
            String.format(
                "'%s' op expects regions to end with '%s', found '%s'",
                op.operationName(), value.name(), last.operationName());
        String note =
            "in custom textual format, the absence of terminator implies '" + value.name() + "'";
        throw new DiagnosticException(
            Diagnostic.error(op.location(), message).withNote(op.location(), note));
      }
    }
  }
}
