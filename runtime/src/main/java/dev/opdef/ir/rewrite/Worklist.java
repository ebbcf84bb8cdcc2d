package dev.opdef.ir.rewrite;

import dev.opdef.ir.Block;
import dev.opdef.ir.ChangeListener;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hears what changes, and keeps the ops that are worth another look. */
final class Worklist implements ChangeListener {
  private final List<Operation> arrivals = new ArrayList<>();
  private final Deque<Operation> urgent = new ArrayDeque<>();
  private final Deque<Operation> waiting = new ArrayDeque<>();
  private final Set<Operation> isWaiting = new HashSet<>();
  private final Deque<Value<?>> lessUsed = new ArrayDeque<>();
  private final Deque<Block> lessReached = new ArrayDeque<>();

  /** The op that the sweep comes to next. It and those after it need no note. */
  private @Nullable Operation upcoming;

  private boolean isDeaf;
  private boolean hasHeard;

  void sweepIsAt(@Nullable Operation op) {
    upcoming = op == null ? null : op.nextOp().orElse(null);
  }

  /** Switches off the notes, for a change that gives no rule anything new. */
  void setDeaf(boolean deaf) {
    isDeaf = deaf;
  }

  /** Returns whether anything has changed since the last call. */
  boolean takeNews() {
    boolean news = hasHeard;
    hasHeard = false;
    return news;
  }

  /** Runs an attempt. If that fails, it has taken all back, and so what it did is no news. */
  boolean tryRule(Firing firing, RewriteRule rule, Operation op) {
    boolean hadHeard = hasHeard;
    int lessUsedBefore = lessUsed.size();
    if (firing.fire(rule, op)) {
      return true;
    }
    hasHeard = hadHeard;
    while (lessUsed.size() > lessUsedBefore) {
      lessUsed.removeLast();
    }
    if (!arrivals.isEmpty()) {
      arrivals.removeIf(Operations::isErased);
    }
    return false;
  }

  /** Returns an op that has just come. These go first, so that their users see them simplified. */
  @Nullable Operation nextArrival() {
    while (!arrivals.isEmpty()) {
      urgent.push(arrivals.remove(arrivals.size() - 1));
    }
    return urgent.poll();
  }

  /** Returns an op near which something has changed. */
  @Nullable Operation nextWaiting() {
    Operation op = waiting.poll();
    isWaiting.remove(op);
    return op;
  }

  /** Returns a value that has lost a use. */
  @Nullable Value<?> nextLessUsed() {
    return lessUsed.poll();
  }

  /** Returns a block that has lost a branch. */
  @Nullable Block nextLessReached() {
    return lessReached.poll();
  }

  /** Has an op visited again, once those that have just come are. */
  void addFirst(Operation op) {
    urgent.push(op);
  }

  void add(Operation op) {
    boolean isAhead =
        upcoming != null
            && !Operations.isErased(upcoming)
            && (op == upcoming || upcoming.isBeforeInBlock(op));
    if (!isAhead && isWaiting.add(op)) {
      waiting.add(op);
    }
  }

  @Override
  public void inserted(Operation op, boolean isNew) {
    if (!isDeaf) {
      hasHeard = true;
      arrivals.add(op);
    }
  }

  @Override
  public void erasing(Operation op) {
    hasHeard = true;
    for (int i = 0; i < op.operandCount(); i++) {
      lessUsed.add(op.operand(i));
    }
    if (!op.successors().isEmpty()) {
      lessReached.addAll(op.successors());
    }
  }

  @Override
  public void operandChanged(Operation user, Value<?> old) {
    changed(user);
    lessUsed.add(old);
  }

  @Override
  public void changed(Operation op) {
    if (!isDeaf) {
      hasHeard = true;
      add(op);
    }
  }
}
