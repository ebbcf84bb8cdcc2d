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
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules for an op that holds a table of symbols. */
final class SymbolTables {
  private final Symbols symbols = new Symbols();

  /** The regions that hold, at any depth, an op that refers to a symbol. */
  private final Set<Region> withUses = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Notes that a block holds an op for {@link #verifyUses} to check. */
  void noteUseIn(Block block) {
    Optional<Region> region = block.parentRegion();
    while (region.isPresent() && withUses.add(region.get())) {
      region = region.get().parentOp().flatMap(Operation::parentBlock).flatMap(Block::parentRegion);
    }
  }

  /** Takes over what another thread has noted. */
  void addUsesOf(SymbolTables other) {
    withUses.addAll(other.withUses);
  }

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
  void verifyUses(Operation table) {
    Deque<Region> pending = new ArrayDeque<>(table.regions());
    while (!pending.isEmpty()) {
      Region region = pending.removeLast();
      if (!withUses.contains(region)) {
        continue;
      }
      for (Block block : region.blocks()) {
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
