package dev.opdef.ir;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.StringAttribute;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The symbols of one block by name. Of two with one name, the first counts. */
final class SymbolIndex {
  private final Map<String, Operation> ops = new HashMap<>();

  /** The names that several ops have, for which the order of the block decides. */
  private final Set<String> shared = new HashSet<>();

  /** Whether a change could not be followed, so that the block must be read again. */
  private boolean stale;

  SymbolIndex(Block block) {
    for (Operation op : block) {
      add(op);
    }
    stale = false;
  }

  /** Returns the index that follows the changes of a block. It is made when first asked for. */
  static SymbolIndex keptBy(Block block) {
    // Threads that only read the block may each make one, and all are alike.
    SymbolIndex index = block.symbols;
    if (index == null || index.stale) {
      index = new SymbolIndex(block);
      block.symbols = index;
    }
    return index;
  }

  /** Must be called when an op has come into a block. */
  static void entered(AbstractOperation op) {
    SymbolIndex index = around(op);
    if (index != null) {
      index.add(op);
    }
  }

  /** Must be called before an op leaves its block. */
  static void leaving(AbstractOperation op) {
    SymbolIndex index = around(op);
    if (index != null) {
      index.remove(op);
    }
  }

  /** Must be called before an attribute of an op is set, or with null before it is removed. */
  static void changing(AbstractOperation op, String attribute, @Nullable Attribute value) {
    SymbolIndex index = around(op);
    if (index != null && attribute.equals(Symbols.NAME)) {
      index.remove(op);
      if (value instanceof StringAttribute name) {
        index.put(name.value(), op);
      }
      // An unregistered op may hold a second name, which removing the first brings out.
      index.stale |= value == null && !op.definition().isRegistered();
    }
  }

  private static @Nullable SymbolIndex around(AbstractOperation op) {
    return op.parent == null ? null : op.parent.symbols;
  }

  @Nullable Operation get(String name) {
    return ops.get(name);
  }

  private void add(Operation op) {
    String name = Symbols.nameOf(op).orElse(null);
    if (name != null) {
      put(name, op);
    }
  }

  private void put(String name, Operation op) {
    if (ops.putIfAbsent(name, op) != null) {
      shared.add(name);
      stale = true;
    }
  }

  private void remove(Operation op) {
    String name = Symbols.nameOf(op).orElse(null);
    if (name != null) {
      ops.remove(name);
      stale |= shared.contains(name);
    }
  }
}
