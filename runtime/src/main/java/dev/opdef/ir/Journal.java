package dev.opdef.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * What the lambdas of one {@link Builder#create} have taken into the new op from the IR around it.
 * If the op is refused, it is all given back before the op is erased.
 */
final class Journal {
  private final Deque<Runnable> undoings = new ArrayDeque<>();

  /** Notes that an op is about to move into a block. */
  static void noteMove(AbstractOperation op, Block target) {
    if (op.rank != AbstractOperation.NEVER_PLACED && isKeptFor(target.parent)) {
      Block home = op.parent;
      AbstractOperation previous = op.previous;
      AbstractOperation next = op.next;
      note(target.parent, () -> moveBack(op, home, previous, next));
    }
  }

  /** Notes that a block is about to move into a region. */
  static void noteMove(Block block, Region target) {
    if ((block.parent != null || !block.isEmpty()) && isKeptFor(target)) {
      Region home = block.parent;
      Block next = block.next;
      note(target, () -> moveBack(block, home, next));
    }
  }

  /** Notes that an operand is about to become another value. */
  static void noteChange(Use use, Value<?> replacement) {
    Block home = replacement.home();
    if (home != null && isKeptFor(home.parent)) {
      Value<?> old = use.value();
      note(home.parent, () -> changeBack(use, old));
    }
  }

  void undo() {
    while (!undoings.isEmpty()) {
      undoings.pop().run();
    }
  }

  private static boolean isKeptFor(@Nullable Region innermost) {
    Region region = innermost;
    while (region != null && region.journal == null) {
      region = region.regionAround();
    }
    return region != null;
  }

  /** The op around may be refused after one inside it was accepted, so each call keeps a note. */
  private static void note(@Nullable Region innermost, Runnable undoing) {
    for (Region region = innermost; region != null; region = region.regionAround()) {
      if (region.journal != null) {
        region.journal.undoings.push(undoing);
      }
    }
  }

  private static void moveBack(
      AbstractOperation op,
      @Nullable Block home,
      @Nullable AbstractOperation previous,
      @Nullable AbstractOperation next) {
    if (op.wasErased() || (home != null && (home.erased || op.holds(home)))) {
      return;
    }
    if (home == null) {
      op.detach();
    } else if (previous != null && previous.parent == home) {
      home.insert(op, previous.next);
    } else if (previous != null && (next == null || next.parent == home)) {
      home.insert(op, next);
    } else {
      home.prepend(op);
    }
  }

  private static void moveBack(Block block, @Nullable Region home, @Nullable Block next) {
    if (block.erased || (home != null && !home.canTake(block))) {
      return;
    }
    if (home == null) {
      block.parentRegion().ifPresent(region -> region.remove(block));
    } else {
      home.insertBefore(next != null && next.parent == home ? next : null, block);
    }
  }

  private static void changeBack(Use use, Value<?> old) {
    if (use.isCurrent() && !old.isErased()) {
      use.set(old);
    }
  }
}
