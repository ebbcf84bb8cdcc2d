package dev.opdef.tosa.internal.pass;

import dev.opdef.core.func.CallOp;
import dev.opdef.core.func.FuncOp;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Which of the functions inside an op call which, and which are used in some other way. */
final class CallGraph {
  private record Visit(FuncOp function, Iterator<FuncOp> callees) {}

  private final Map<FuncOp, List<FuncOp>> callees = new LinkedHashMap<>();
  private final Set<Operation> otherwiseUsed = new HashSet<>();

  /** The names in references that cannot be followed, each of which may mean any function. */
  private final Set<String> otherwiseNamed = new HashSet<>();

  CallGraph(Operation root) {
    root.walk(FuncOp.class, function -> callees.put(function, new ArrayList<>()));
    Set<Operation> calls = new HashSet<>();
    root.walk(
        CallOp.class,
        call -> {
          calls.add(call);
          call.enclosing(FuncOp.class)
              .map(callees::get)
              .ifPresent(called -> calleeOf(call).ifPresent(called::add));
        });
    outermost(root)
        .walk(
            op -> {
              noteUses(op, op.extraAttributes());
              if (!calls.contains(op)) {
                noteUses(op, op.properties());
              }
            });
  }

  static Optional<FuncOp> calleeOf(CallOp call) {
    return Symbols.live()
        .lookup(call, call.callee())
        .filter(FuncOp.class::isInstance)
        .map(FuncOp.class::cast);
  }

  /** Returns whether the calls in this graph are all that depends on a function's type. */
  boolean isOnlyCalled(FuncOp function) {
    return !otherwiseUsed.contains(function) && !otherwiseNamed.contains(function.symName());
  }

  /** Returns the functions, each after those that it calls, unless they call it in turn. */
  List<FuncOp> calleesFirst() {
    List<FuncOp> order = new ArrayList<>();
    Map<FuncOp, List<FuncOp>> unvisited = new LinkedHashMap<>(callees);
    // A stack of its own, since a chain of calls can be longer than Java's.
    Deque<Visit> path = new ArrayDeque<>();
    for (FuncOp start : callees.keySet()) {
      enter(start, unvisited, path);
      while (!path.isEmpty()) {
        Iterator<FuncOp> rest = path.element().callees();
        if (rest.hasNext()) {
          enter(rest.next(), unvisited, path);
        } else {
          order.add(path.pop().function());
        }
      }
    }
    return order;
  }

  private static void enter(
      FuncOp function, Map<FuncOp, List<FuncOp>> unvisited, Deque<Visit> path) {
    List<FuncOp> called = unvisited.remove(function);
    if (called != null) {
      path.push(new Visit(function, called.iterator()));
    }
  }

  private static Operation outermost(Operation op) {
    return op.parentOp().map(CallGraph::outermost).orElse(op);
  }

  private void noteUses(Operation user, Attribute attribute) {
    if (attribute instanceof SymbolRefAttribute reference) {
      noteUse(user, reference);
    } else if (attribute instanceof ArrayAttribute array) {
      array.elements().forEach(element -> noteUses(user, element));
    } else if (attribute instanceof DictionaryAttribute dictionary) {
      for (int i = 0; i < dictionary.size(); i++) {
        noteUses(user, dictionary.valueAt(i));
      }
    }
  }

  private void noteUse(Operation user, SymbolRefAttribute reference) {
    // A table's own attributes are looked up around it by some tools, and inside it by others.
    Optional<Operation> used =
        user.has(SymbolTable.class) ? Optional.empty() : Symbols.live().lookup(user, reference);
    if (used.isPresent()) {
      otherwiseUsed.add(used.get());
    } else {
      otherwiseNamed.add(reference.root());
      otherwiseNamed.addAll(reference.nested());
    }
  }
}
