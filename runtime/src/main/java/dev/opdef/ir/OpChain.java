package dev.opdef.ir;

import org.jspecify.annotations.Nullable;

/**
 * The ops of one block. Each has a rank that rises along the chain, so that two ops compare in one
 * step. Ranks leave room between them; where it is used up, the ops that follow are spread out by
 * the rule of Dietz and Sleator, which costs an insertion logarithmic time on average.
 */
final class OpChain extends Chain<AbstractOperation> {
  private static final int STRIDE_BITS = 20;
  private static final long STRIDE = 1L << STRIDE_BITS;

  private final Block block;

  /** Whether each rank is the op's position times the stride. Appending keeps that so. */
  private boolean regular = true;

  OpChain(Block block) {
    this.block = block;
  }

  @Override
  boolean holds(AbstractOperation op) {
    return op.parent == block;
  }

  void add(AbstractOperation op, @Nullable AbstractOperation before) {
    link(op, before);
    op.parent = block;
    SymbolIndex.entered(op);
    AbstractOperation after = op.previous;
    if (before == null) {
      op.rank = after == null ? 0 : after.rank + STRIDE;
      return;
    }
    regular = false;
    if (after == null) {
      op.rank = before.rank - STRIDE;
    } else {
      spreadAfter(after, before);
    }
  }

  /** Ranks the one op between two others, and as few that follow as will make room for it. */
  private static void spreadAfter(AbstractOperation start, AbstractOperation upcoming) {
    AbstractOperation end = upcoming;
    long steps = 2;
    while (end != null && end.rank - start.rank < steps * steps) {
      end = end.next;
      steps++;
    }
    long step = end == null ? Math.max(STRIDE, steps) : (end.rank - start.rank) / steps;
    long rank = start.rank;
    for (AbstractOperation op = start.next; op != null && op != end; op = op.next) {
      rank += step;
      op.rank = rank;
    }
  }

  void remove(AbstractOperation op) {
    SymbolIndex.leaving(op);
    regular &= op == last;
    unlink(op);
    op.parent = null;
  }

  /** Returns how many ops stand before one. */
  int positionOf(AbstractOperation op) {
    if (!regular) {
      long rank = 0;
      for (AbstractOperation each = first; each != null; each = each.next) {
        each.rank = rank;
        rank += STRIDE;
      }
      regular = true;
    }
    return (int) (op.rank >> STRIDE_BITS);
  }
}
