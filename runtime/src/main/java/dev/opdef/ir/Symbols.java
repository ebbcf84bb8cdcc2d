package dev.opdef.ir;

import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the ops that symbols name. Each table is read once, on first use, so make a new instance
 * after adding, renaming or removing a symbol.
 */
public final class Symbols {
  /** The attribute that holds a symbol's name. */
  public static final String NAME = "sym_name";

  private final IdentityHashMap<Operation, Map<String, Operation>> tables = new IdentityHashMap<>();

  /** Creates an instance that has read no table yet. */
  public Symbols() {}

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
    for (Operation op = from; op != null; op = op.parentOp().orElse(null)) {
      if (op.has(SymbolTable.class)) {
        return Optional.of(op);
      }
      if (!op.definition().isRegistered() && op.regions().size() == 1) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Returns the op that has a name in the {@linkplain #nearestTable table nearest} to an op. */
  public Optional<Operation> lookup(Operation from, String name) {
    Operation table = nearestTable(from).orElse(null);
    return table == null ? Optional.empty() : Optional.ofNullable(symbolsIn(table).get(name));
  }

  /** Returns the op that a reference names, starting in the table nearest to an op. */
  public Optional<Operation> lookup(Operation from, SymbolRefAttribute reference) {
    Operation found = lookup(from, reference.root()).orElse(null);
    for (String name : reference.nested()) {
      if (found == null || !found.has(SymbolTable.class)) {
        return Optional.empty();
      }
      found = symbolsIn(found).get(name);
    }
    return Optional.ofNullable(found);
  }

  private Map<String, Operation> symbolsIn(Operation table) {
    Map<String, Operation> symbols = tables.get(table);
    if (symbols == null) {
      symbols = read(table);
      tables.put(table, symbols);
    }
    return symbols;
  }

  private static Map<String, Operation> read(Operation table) {
    Map<String, Operation> symbols = new HashMap<>();
    for (Region region : table.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          String name = nameOf(op).orElse(null);
          if (name != null) {
            symbols.putIfAbsent(name, op);
          }
        }
      }
    }
    return symbols;
  }
}
