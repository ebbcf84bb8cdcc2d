package dev.opdef.core.pass;

import dev.opdef.dsl.rewrite.KeepsConstants;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Block;
import dev.opdef.ir.Dominance;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Region;
import dev.opdef.ir.WalkStep;
import dev.opdef.ir.internal.IsolatedOps;
import dev.opdef.ir.internal.Placeholders;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.rule.BlockBound;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.ir.rule.Effects;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of {@link Cse}: a walk down each dominator tree, with a table of the ops above. */
final class CommonOps {
  /** An op as a key. The hash is kept, since in a graph an operand may still be replaced. */
  private record Key(Operation op, int hash) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && hash == that.hash
          && (op.equals(that.op) || Operations.areEquivalent(op, that.op));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  /** A block on the way down, and the keys that it has added to the table. */
  private record Scope(Block block, List<Key> added) {}

  private final Dominance dominance = new Dominance();
  private final List<Operation> needless = new ArrayList<>();

  /** The functions whose insides have been done side by side. */
  private final Set<Operation> done = new HashSet<>();

  void merge(Operation root) {
    List<Operation> functions = functionsIn(root);
    if (IsolatedOps.areMuchWork(functions) && IsolatedOps.areUnwatched(functions)) {
      IsolatedOps.mapShares(functions, CommonOps::mergeEach).forEach(done::addAll);
    }
    root.regions().forEach(region -> visit(region, new HashMap<>()));
    needless.forEach(Operation::erase);
  }

  private static List<Operation> mergeEach(List<Operation> functions) {
    functions.forEach(function -> new CommonOps().merge(function));
    return functions;
  }

  /**
   * Returns the ops that are neither merged nor erased, and whose insides see no value from
   * outside.
   */
  private static List<Operation> functionsIn(Operation root) {
    List<Operation> functions = new ArrayList<>();
    for (Region region : root.regions()) {
      for (Block block : region.blocks()) {
        for (Operation op : block) {
          if (op.has(IsolatedFromAbove.class) && op.has(Symbol.class)) {
            functions.add(op);
          }
        }
      }
    }
    return functions;
  }

  private void visit(Region region, Map<Key, Operation> known) {
    Deque<Scope> open = new ArrayDeque<>();
    for (Block block : dominance.preorder(region)) {
      while (!open.isEmpty() && !dominance.dominates(open.element().block(), block)) {
        open.pop().added().forEach(known::remove);
      }
      open.push(new Scope(block, visit(block, known)));
    }
    open.forEach(scope -> scope.added().forEach(known::remove));
  }

  /** Returns the keys that the block has added to {@code known}. */
  private List<Key> visit(Block block, Map<Key, Operation> known) {
    List<Key> added = new ArrayList<>();
    Map<Key, Operation> reads = new HashMap<>();
    Map<Key, Operation> bound = new HashMap<>();
    for (Operation op : block) {
      if (!op.regions().isEmpty() && !done.contains(op)) {
        visitRegionsOf(op, known);
      }
      if (Effects.isDead(op)) {
        needless.add(op);
        continue;
      }
      if (Effects.mayWrite(op)) {
        reads = emptied(reads);
        bound = emptied(bound);
      } else if (isMergeable(op)) {
        Key key = new Key(op, Operations.equivalenceHash(op));
        if (holds(op, BlockBound.class::isInstance)) {
          enter(key, bound);
        } else if (!Effects.isMemoryEffectFree(op)) {
          enter(key, reads);
        } else if (enter(key, known)) {
          added.add(key);
        }
      }
      if (!op.regions().isEmpty()) {
        // In a binary, the ops after it stand in another block.
        bound = emptied(bound);
      }
    }
    return added;
  }

  private void visitRegionsOf(Operation op, Map<Key, Operation> known) {
    boolean standsAlone =
        op.has(IsolatedFromAbove.class)
            || op.has(KeepsConstants.class)
            || !op.definition().isRegistered();
    op.regions().forEach(region -> visit(region, standsAlone ? new HashMap<>() : known));
  }

  /** To clear a map takes time for the most that it has ever held. */
  private static Map<Key, Operation> emptied(Map<Key, Operation> table) {
    return table.isEmpty() ? table : new HashMap<>();
  }

  private static boolean isMergeable(Operation op) {
    return !op.has(Terminator.class)
        && !op.has(Symbol.class)
        && op.regions().stream().allMatch(region -> region.blocks().size() <= 1)
        && Effects.onlyReads(op)
        && !holds(op, each -> ConditionallyPinned.holdsFor(each) || Placeholders.areIn(each));
  }

  /** Returns whether an op, or one inside it, passes a test. */
  private static boolean holds(Operation op, Predicate<Operation> test) {
    return op.regions().isEmpty()
        ? test.test(op)
        : Operations.walk(op, each -> test.test(each) ? WalkStep.STOP : WalkStep.ENTER).isPresent();
  }

  /** Replaces an op by its equal in a table, or else adds it and returns true. */
  private boolean enter(Key key, Map<Key, Operation> table) {
    Operation op = key.op();
    Operation earlier = table.putIfAbsent(key, op);
    if (earlier == null) {
      return true;
    }
    for (int i = 0; i < op.resultCount(); i++) {
      op.result(i).replaceAllUsesWith(earlier.result(i));
    }
    if (earlier.location().equals(Location.UNKNOWN)) {
      earlier.setLocation(op.location());
    }
    needless.add(op);
    return false;
  }
}
