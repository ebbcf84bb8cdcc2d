package dev.opdef.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Visits ops in the order of the text. It does not recurse, so no depth overflows the stack. */
final class Walk {
  /** How far the walk has got in one op. */
  private static final class Level {
    private final Iterator<Region> regions;
    private Iterator<Block> blocks = List.<Block>of().iterator();
    private Iterator<AbstractOperation> ops = List.<AbstractOperation>of().iterator();

    Level(List<Region> regions) {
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
    Deque<Level> open = new ArrayDeque<>();
    visit(root, action, open);
    while (!open.isEmpty()) {
      Level level = open.element();
      if (level.findOp()) {
        visit(level.ops.next(), action, open);
      } else {
        open.pop();
      }
    }
  }

  private static void visit(
      AbstractOperation op, Consumer<? super AbstractOperation> action, Deque<Level> open) {
    // An action that erases the op empties these.
    List<Region> regions = op.regions();
    action.accept(op);
    if (!regions.isEmpty()) {
      open.push(new Level(regions));
    }
  }
}
