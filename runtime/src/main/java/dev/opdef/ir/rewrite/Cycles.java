package dev.opdef.ir.rewrite;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/** Finds ops that cut each cycle of uses in a graph region. Rules must not go round those. */
final class Cycles {
  private static final class Visit {
    final Operation op;
    int nextOperand;

    Visit(Operation op) {
      this.op = op;
    }
  }

  private Cycles() {}

  /** Adds at least one op of each cycle in a block. */
  static void cut(Block graph, Set<Operation> cuts) {
    Set<Operation> seen = new HashSet<>();
    Set<Operation> open = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>();
    for (Operation start : graph) {
      if (usesLater(start) && seen.add(start)) {
        open.add(start);
        path.push(new Visit(start));
      }
      while (!path.isEmpty()) {
        Visit visit = path.element();
        if (visit.nextOperand == visit.op.operandCount()) {
          open.remove(path.pop().op);
          continue;
        }
        AbstractOperation definer =
            AbstractOperation.definerOf(visit.op.operand(visit.nextOperand++));
        if (open.contains(definer)) {
          cuts.add(visit.op);
        } else if (definer != null
            && AbstractOperation.blockHolding(definer) == graph
            && !cuts.contains(definer)
            && seen.add(definer)) {
          open.add(definer);
          path.push(new Visit(definer));
        }
      }
    }
  }

  /** Each cycle has an op that uses its own result or a later one. */
  private static boolean usesLater(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      Operation definer = AbstractOperation.definerOf(op.operand(i));
      if (definer == op || (definer != null && op.isBeforeInBlock(definer))) {
        return true;
      }
    }
    return false;
  }
}
