package dev.opdef.ir.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tells rules that never come to rest. Each op counts the rewrites that it descends from. A rule
 * that peels one op at a time off a chain needs as many as the chain is long, and none needs more.
 */
final class LoopGuard {
  private static final int SPARE_REWRITES = 1000;

  /** How many rewrites before the limit are traced, to name their rules. */
  private static final int TRACED_REWRITES = 100;

  private final Map<Operation, Integer> generations = new HashMap<>();
  private final Set<String> suspects = new TreeSet<>();
  private long limit = SPARE_REWRITES;

  /** Makes room for one more op of the input. */
  void countOp() {
    limit += 2;
  }

  /**
   * Notes that a rule has fired on an op, and returns whether that was once too often.
   *
   * @param built the ops that it has made
   */
  boolean isPastLimit(RewriteRule rule, Operation op, List<Operation> built) {
    Integer before = generations.isEmpty() ? null : generations.remove(op);
    Integer generation = before == null ? 1 : before + 1;
    if (!Operations.isErased(op)) {
      generations.put(op, generation);
    }
    for (Operation each : built) {
      if (Operations.isErased(each)) {
        continue;
      }
      generations.put(each, generation);
      if (!each.regions().isEmpty()) {
        each.walk(inside -> generations.put(inside, generation));
      }
    }
    if (generation > limit - TRACED_REWRITES) {
      suspects.add(rule.name());
    }
    return generation > limit;
  }

  DiagnosticException failure(Operation op) {
    String rules =
        suspects.size() == 1
            ? "the rule " + suspects.iterator().next() + " fires"
            : "the rules " + String.join(", ", suspects) + " fire";
    return new DiagnosticException(
        Diagnostic.error(
            op.location(),
            String.format(
                "on this '%s' op, %s without end; stopped after %s rewrites",
                op.operationName(), rules, limit)));
  }
}
