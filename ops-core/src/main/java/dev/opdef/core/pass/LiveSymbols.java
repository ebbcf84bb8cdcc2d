package dev.opdef.core.pass;

import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.SymbolUses;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Follows the references to symbols, from all that may be used from outside a table. */
final class LiveSymbols {
  private final Mentions mentions = new Mentions();

  /** How often what is live refers to each symbol that may go, in the order of the text. */
  private final Map<Operation, Integer> references = new LinkedHashMap<>();

  private final Map<String, List<Operation>> byName = new HashMap<>();
  private final Deque<Operation> unread = new ArrayDeque<>();

  /** Finds the live ones among the symbols inside {@code root} that {@code mayGo} accepts. */
  LiveSymbols(Operation root, Predicate<Operation> mayGo) {
    Set<Operation> hiddenTables = new HashSet<>();
    root.walk(
        op -> {
          Optional<String> name = op.has(Symbol.class) ? Symbols.nameOf(op) : Optional.empty();
          Operation parent = op.parentOp().orElse(null);
          boolean isHidden = parent == null || name.isEmpty() || hiddenTables.contains(parent);
          if (op.has(SymbolTable.class) && (isHidden || visibility(op).equals("private"))) {
            hiddenTables.add(op);
          }
          if (!op.equals(root)
              && name.isPresent()
              && parent != null
              && parent.has(SymbolTable.class)
              && (visibility(op).equals("private") || (isHidden && visibility(op).equals("nested")))
              && mayGo.test(op)) {
            references.put(op, 0);
            byName.computeIfAbsent(name.get(), key -> new ArrayList<>()).add(op);
          }
        });
    if (!references.isEmpty()) {
      unread.add(root);
    }
    while (!unread.isEmpty()) {
      Operation live = unread.pop();
      Operations.walk(
          live, op -> !op.equals(live) && references.containsKey(op) ? WalkStep.SKIP : read(op));
    }
  }

  static void requireTable(Operation root, String pass) {
    Diagnostics.of(root)
        .require(
            root.has(SymbolTable.class),
            "was scheduled to run under '%s', but does not define a symbol table",
            pass);
  }

  private static String visibility(Operation symbol) {
    return symbol.attribute("sym_visibility").orElse(null) instanceof StringAttribute word
        ? word.value()
        : "public";
  }

  private WalkStep read(Operation op) {
    for (SymbolRefAttribute reference : SymbolUses.referencesOf(op)) {
      List<Operation> path = SymbolUses.pathOf(op, reference);
      path.forEach(this::count);
      if (path.size() <= reference.nested().size()) {
        // An unregistered op around it hides which table is meant.
        keepAllNamed(reference.root());
        reference.nested().forEach(this::keepAllNamed);
      }
    }
    mentions.in(op).forEach(this::keepAllNamed);
    return WalkStep.ENTER;
  }

  private void keepAllNamed(String name) {
    Objects.requireNonNullElse(byName.remove(name), List.<Operation>of()).forEach(this::count);
  }

  private void count(Operation symbol) {
    Integer count = references.computeIfPresent(symbol, (key, before) -> before + 1);
    if (count != null && count == 1) {
      unread.add(symbol);
    }
  }

  /** Returns whether a symbol would go, but for one reference. */
  boolean hangsByOneReference(Operation symbol) {
    return references.getOrDefault(symbol, 0) == 1;
  }

  void eraseTheRest() {
    references.forEach(
        (symbol, count) -> {
          if (count == 0 && !Operations.isErased(symbol)) {
            symbol.erase();
          }
        });
  }
}
