package dev.opdef.ir.internal.verify;

import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The rules for an op that holds a table of symbols. */
final class SymbolTables {
  private SymbolTables() {}

  static void verifyNames(Operation table) {
    Diagnostics out = Diagnostics.of(table);
    String rule = "Operations with a 'SymbolTable' must have exactly one %s";
    out.require(table.regions().size() == 1, rule, "region");
    out.require(table.regions().get(0).blocks().size() == 1, rule, "block");
    Map<String, Operation> seen = new HashMap<>();
    for (Operation op : table.regions().get(0).entry()) {
      String name = Symbols.nameOf(op).orElse(null);
      Operation earlier = name == null ? null : seen.putIfAbsent(name, op);
      if (earlier != null) {
        throw new DiagnosticException(
            Diagnostic.error(op.location(), "redefinition of symbol named '" + name + "'")
                .withNote(earlier.location(), "see existing symbol definition here"));
      }
    }
  }

  /** Checks the references in a table's ops. Tables inside it have checked their own. */
  static void verifyUses(Operation table, Symbols symbols) {
    Deque<Region> pending = new ArrayDeque<>(table.regions());
    while (!pending.isEmpty()) {
      for (Block block : pending.removeLast().blocks()) {
        for (Operation each : block) {
          AbstractOperation op = (AbstractOperation) each;
          OwnChecks.verifySymbolUses(op, symbols);
          if (!op.regions().isEmpty() && !op.has(SymbolTable.class)) {
            pending.addAll(op.regions());
          }
        }
      }
    }
  }
}
