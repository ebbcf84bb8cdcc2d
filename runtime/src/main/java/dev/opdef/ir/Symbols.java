package dev.opdef.ir;

import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the ops that symbols name. */
public final class Symbols {
  /** The attribute that holds a symbol's name. */
  public static final String NAME = "sym_name";

  private static final Symbols LIVE = new Symbols(null);

  /** The blocks as they were when first read; null if they are to be seen as they are. */
  private final @Nullable IdentityHashMap<Block, SymbolIndex> snapshots;

  /**
   * Creates an instance that reads each table once, on first use. It does not see a symbol that is
   * added, renamed or removed after that.
   */
  public Symbols() {
    this(new IdentityHashMap<>());
  }

  private Symbols(@Nullable IdentityHashMap<Block, SymbolIndex> snapshots) {
    this.snapshots = snapshots;
  }

  /**
   * Returns the instance that sees each table as it is at the time. A look-up takes constant time,
   * also between changes, as a table that has been searched keeps an index.
   */
  public static Symbols live() {
    return LIVE;
  }

  /** Returns the name of the symbol that an op defines. */
  public static Optional<String> nameOf(Operation op) {
    return op.attribute(NAME).orElse(null) instanceof StringAttribute name
        ? Optional.of(name.value())
        : Optional.empty();
  }

  /**
   * Returns {@code from} if it is a symbol table, or else the nearest one around it. There is none
   * if an unregistered op with one region comes first, since that op might be one.
   */
  public static Optional<Operation> nearestTable(Operation from) {
    return nearestScope(from).filter(scope -> scope.has(SymbolTable.class));
  }

  /** Returns the nearest op that is a table or might be one. */
  private static Optional<Operation> nearestScope(Operation from) {
    for (Operation op = from; op != null; op = op.parentOp().orElse(null)) {
      if (op.has(SymbolTable.class)
          || (!op.definition().isRegistered() && op.regions().size() == 1)) {
        return Optional.of(op);
      }
    }
    return Optional.empty();
  }

  /** Returns the op that has a name in the {@linkplain #nearestTable table nearest} to an op. */
  public Optional<Operation> lookup(Operation from, String name) {
    Operation table = nearestTable(from).orElse(null);
    return table == null ? Optional.empty() : Optional.ofNullable(find(table, name));
  }

  /** Returns the op that a reference names, starting in the table nearest to an op. */
  public Optional<Operation> lookup(Operation from, SymbolRefAttribute reference) {
    Operation found = lookup(from, reference.root()).orElse(null);
    for (String name : reference.nested()) {
      if (found == null || !found.has(SymbolTable.class)) {
        return Optional.empty();
      }
      found = find(found, name);
    }
    return Optional.ofNullable(found);
  }

  /**
   * Looks a reference up for a verifier, so that an empty answer means that it is not defined.
   *
   * @throws DiagnosticException at {@code user} if the symbol is defined around it, but out of
   *     reach
   */
  public Optional<Operation> resolve(Operation user, SymbolRefAttribute reference) {
    Optional<Operation> found = lookup(user, reference);
    if (found.isEmpty()
        && lookup(user, reference.root()).isEmpty()
        && isDefinedAround(user, reference.root())) {
      String reason = whyClosed(nearestScope(user).orElseThrow());
      throw Diagnostics.of(user).error("names " + reference + ", which " + reason);
    }
    return found;
  }

  private boolean isDefinedAround(Operation user, String name) {
    Optional<Operation> scope = nearestScope(user);
    while (scope.isPresent() && find(scope.get(), name) == null) {
      scope = scope.get().parentOp().flatMap(Symbols::nearestScope);
    }
    return scope.isPresent();
  }

  private static String whyClosed(Operation scope) {
    return scope.has(SymbolTable.class)
        ? "is defined outside the nearest symbol table, a '" + scope.operationName() + "'"
        : "cannot be looked up from inside the unregistered op '"
            + scope.operationName()
            + "', since that might be a symbol table; load its dialect";
  }

  private @Nullable Operation find(Operation table, String name) {
    for (Region region : table.regions()) {
      for (Block block : region.blocks()) {
        Operation found = indexOf(block).get(name);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private SymbolIndex indexOf(Block block) {
    if (snapshots == null) {
      return SymbolIndex.keptBy(block);
    }
    SymbolIndex index = snapshots.get(block);
    if (index == null) {
      index = new SymbolIndex(block);
      snapshots.put(block, index);
    }
    return index;
  }
}
