package dev.opdef.ir;

import dev.opdef.ir.internal.Visit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Visits ops in the order of the text. It does not recurse, so no depth overflows the stack. */
final class Walk {
  /** How far the walk has got in one op. */
  private static final class Level {
    private final AbstractOperation owner;
    private final Iterator<Region> regions;
    private Iterator<Block> blocks = List.<Block>of().iterator();
    private Iterator<AbstractOperation> ops = List.<AbstractOperation>of().iterator();

    Level(AbstractOperation owner, List<Region> regions) {
      this.owner = owner;
      this.regions = regions.iterator();
    }

    /** Goes on to the next block that has an op left, and returns whether there is one. */
    boolean findOp() {
      while (!ops.hasNext()) {
        if (blocks.hasNext()) {
          ops = blocks.next().ops.survivors();
        } else if (regions.hasNext()) {
          blocks = regions.next().blocks.survivors();
        } else {
          return false;
        }
      }
      return true;
    }
  }

  private Walk() {}

  static void run(AbstractOperation root, Consumer<? super AbstractOperation> action) {
    run(
        root,
        op -> {
          action.accept(op);
          return WalkStep.ENTER;
        },
        null);
  }

  /** Returns the op at which the walk was stopped, or null. */
  static @Nullable AbstractOperation run(
      AbstractOperation root,
      Function<? super AbstractOperation, WalkStep> before,
      @Nullable Consumer<? super AbstractOperation> after) {
    Deque<Level> open = new ArrayDeque<>();
    AbstractOperation op = root;
    try {
      while (true) {
        // An action that erases the op empties these.
        List<Region> regions = op.regions();
        WalkStep step = before.apply(op);
        if (step == WalkStep.STOP) {
          return op;
        } else if (step == WalkStep.ENTER && !regions.isEmpty()) {
          open.push(new Level(op, regions));
        } else if (after != null) {
          after.accept(op);
        }
        while (!open.isEmpty() && !open.element().findOp()) {
          op = open.pop().owner;
          if (after != null && !op.wasErased()) {
            after.accept(op);
          }
        }
        if (open.isEmpty()) {
          return null;
        }
        op = open.element().ops.next();
      }
    } catch (RuntimeException failure) {
      Visit.note(failure, op);
      throw failure;
    }
  }
}
