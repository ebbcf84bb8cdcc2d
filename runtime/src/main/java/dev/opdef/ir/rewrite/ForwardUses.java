package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Dominance;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Region;
import dev.opdef.ir.WalkStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Deals with uses that stand before their definitions, in a graph or in blocks out of order. Rules
 * must not go round a cycle of those. And a chain of them is rewritten from its start, or each step
 * would move all the uses that the steps before it have gathered.
 */
final class ForwardUses {
  private record Visit(Operation op, Iterator<AbstractOperation> definers) {
    Visit(Operation op) {
      this(op, definersFor(op).iterator());
    }
  }

  private final Set<Operation> cuts;
  private final Set<Block> blocks;
  private final Set<Operation> seen = new HashSet<>();
  private final Set<Operation> open = new HashSet<>();
  private final List<Operation> ordered = new ArrayList<>();

  private ForwardUses(Region region, Set<Operation> cuts) {
    this.cuts = cuts;
    blocks = new HashSet<>(region.blocks());
  }

  /**
   * Returns the ops of a region that use later values, each after all that it depends on.
   *
   * @param cuts gains at least one op of each cycle
   */
  static List<Operation> order(Region region, Set<Operation> cuts) {
    if (region.blocks().size() <= 1 && !Dominance.isGraph(region)) {
      return List.of();
    }
    ForwardUses uses = new ForwardUses(region, cuts);
    Set<Block> later = new HashSet<>(uses.blocks);
    for (Block block : region.blocks()) {
      later.remove(block);
      for (Operation op : block) {
        if (usesLater(op, later) && uses.seen.add(op)) {
          uses.searchFrom(op);
        }
      }
    }
    return uses.ordered;
  }

  private void searchFrom(Operation start) {
    Deque<Visit> path = new ArrayDeque<>(List.of(new Visit(start)));
    open.add(start);
    while (!path.isEmpty()) {
      Visit visit = path.element();
      if (!visit.definers.hasNext()) {
        open.remove(path.pop().op);
        ordered.add(visit.op);
        continue;
      }
      AbstractOperation definer = visit.definers.next();
      if (open.contains(definer)) {
        cuts.add(visit.op);
      } else if (blocks.contains(AbstractOperation.blockHolding(definer))
          && !cuts.contains(definer)
          && seen.add(definer)) {
        open.add(definer);
        path.push(new Visit(definer));
      }
    }
  }

  /** Each cycle has an op that uses its own result or a later one. */
  private static boolean usesLater(Operation op, Set<Block> laterBlocks) {
    for (AbstractOperation definer : definersFor(op)) {
      if (definer == op
          || op.isBeforeInBlock(definer)
          || laterBlocks.contains(AbstractOperation.blockHolding(definer))) {
        return true;
      }
    }
    return false;
  }

  /** What is used inside an op counts too, since a rule may inline its regions. */
  private static List<AbstractOperation> definersFor(Operation op) {
    List<AbstractOperation> definers = new ArrayList<>();
    Operations.walk(
        op,
        user -> {
          for (int i = 0; i < user.operandCount(); i++) {
            AbstractOperation definer = AbstractOperation.definerOf(user.operand(i));
            if (definer != null) {
              definers.add(definer);
            }
          }
          return user.has(IsolatedFromAbove.class) ? WalkStep.SKIP : WalkStep.ENTER;
        });
    return definers;
  }
}
