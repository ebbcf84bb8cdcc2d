package dev.opdef.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Notes what an attempt at a rewrite does, so that one that has only built ops can be taken back.
 * Give it to a {@link Watch}, and {@link #clear} it before each attempt.
 */
public final class Changes implements ChangeListener {
  private final List<Operation> built = new ArrayList<>();
  private Set<Operation> own = new HashSet<>();
  private boolean touchedExisting;

  /** Makes a listener that has heard nothing yet. */
  public Changes() {}

  /** Returns a view of the ops that have been built, oldest first. Some may be erased by now. */
  public List<Operation> built() {
    return Collections.unmodifiableList(built);
  }

  /** Returns whether an op has been built, alone or inside another. */
  public boolean isBuilt(Operation op) {
    Operation each = op;
    while (each != null && !own.isEmpty() && !own.contains(each)) {
      each = each.parentOp().orElse(null);
    }
    return each != null && !own.isEmpty();
  }

  /** Returns whether anything that was there before has been changed, moved or erased. */
  public boolean touchedExisting() {
    return touchedExisting;
  }

  /**
   * Erases what has been built, and starts anew.
   *
   * @throws IllegalStateException if something else has changed too
   */
  public void withdraw() {
    if (touchedExisting) {
      throw new IllegalStateException("ops that were there before have changed");
    }
    for (int i = built.size() - 1; i >= 0; i--) {
      Operation op = built.get(i);
      if (!Operations.isErased(op)) {
        // An older one may have been made to use it.
        for (Value<?> result : op.results()) {
          result.replaceAllUsesWith(Value.placeholder(result.type()));
        }
        op.erase();
      }
    }
    clear();
  }

  /** Forgets all that has been heard. */
  public void clear() {
    if (!built.isEmpty()) {
      built.clear();
      // Clearing takes time for the most that the set has ever held.
      own = new HashSet<>();
    }
    touchedExisting = false;
  }

  @Override
  public void inserted(Operation op, boolean isNew) {
    if (isNew) {
      built.add(op);
      own.add(op);
    } else {
      changed(op);
    }
  }

  @Override
  public void erasing(Operation op) {
    changed(op);
  }

  @Override
  public void operandChanged(Operation user, Value<?> old) {
    changed(user);
  }

  @Override
  public void changed(Operation op) {
    touchedExisting = touchedExisting || !isBuilt(op);
  }
}
