package dev.opdef.ir;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Takes IR apart for good, and marks each part as erased. */
final class Eraser {
  private Eraser() {}

  static void erase(AbstractOperation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      requireNoUseOutside(op.result(i), op);
    }
    Watch.erasing(op);
    op.leaveBlock();
    Deque<Block> blocks = new ArrayDeque<>();
    eraseOp(op, blocks);
    eraseBlocks(blocks);
  }

  static void erase(Block block) {
    block.arguments().forEach(argument -> requireNoUseOutside(argument, block));
    for (Operation op : block) {
      op.results().forEach(result -> requireNoUseOutside(result, block));
    }
    if (block.branches().stream().anyMatch(branch -> branch.parentBlock().orElse(null) != block)) {
      throw new IllegalStateException("an op still branches to the block");
    }
    eraseUnchecked(block);
  }

  /** Erases a block whatever still refers to it, which the verifier will then report. */
  static void eraseUnchecked(Block block) {
    Watch.erasing(block);
    block.parentRegion().ifPresent(region -> region.remove(block));
    eraseBlocks(new ArrayDeque<>(List.of(block)));
  }

  private static void requireNoUseOutside(Value<?> value, AbstractOperation op) {
    for (Use use = value.firstUse; use != null; use = use.next) {
      Block home = use.user.parent;
      if (use.user != op && (home == null || !op.holds(home))) {
        throw stillUsed(use);
      }
    }
  }

  private static void requireNoUseOutside(Value<?> value, Block block) {
    for (Use use = value.firstUse; use != null; use = use.next) {
      if (!block.isOrHolds(use.user.parent)) {
        throw stillUsed(use);
      }
    }
  }

  private static IllegalStateException stillUsed(Use use) {
    return new IllegalStateException(use.value() + " is still used by " + use.user.operationName());
  }

  private static void eraseOp(AbstractOperation op, Deque<Block> inside) {
    for (Region region : op.regions()) {
      for (Block block : region.blocks()) {
        region.remove(block);
        inside.add(block);
      }
    }
    op.markErased();
  }

  private static void eraseBlocks(Deque<Block> blocks) {
    while (!blocks.isEmpty()) {
      Block block = blocks.pop();
      for (AbstractOperation op = block.ops.last; op != null; op = block.ops.last) {
        op.leaveBlock();
        eraseOp(op, blocks);
      }
      block.erased = true;
    }
  }
}
