package dev.opdef.standard.scf;

import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.standard.cf.CfOps;
import java.util.List;

/**
 * A block that has been cut in two before an op, so that other blocks can go between.
 *
 * @param start the ops before it, with no terminator yet
 * @param end the op and those after it
 */
record Gap(Operation op, Block start, Block end) {
  static void requireBranches(Operation op, Diagnostics out) {
    out.require(
        op.parentBlock().flatMap(Block::parentRegion).filter(Region::allowsBranches).isPresent(),
        "stands in a region of '%s', which cannot hold several blocks",
        op.parentOp().map(Operation::operationName).orElse("no op"));
  }

  /** It moves the ops before the cut, and not those after, which the next cut would move again. */
  static Gap before(Operation op, Diagnostics out) {
    requireBranches(op, out);
    Block end = op.parentBlock().orElseThrow();
    Block start = new Block();
    start.moveBefore(end);
    for (Value<?> argument : end.arguments()) {
      argument.replaceAllUsesWith(start.addArgument(argument.type(), argument.location()));
    }
    for (int i = end.arguments().size() - 1; i >= 0; i--) {
      end.eraseArgument(i);
    }
    for (Operation branch : end.branches()) {
      for (int i = 0; i < branch.successors().size(); i++) {
        if (branch.successors().get(i).equals(end)) {
          branch.setSuccessor(i, start);
        }
      }
    }
    while (op.previousOp().isPresent()) {
      start.append(end.firstOp().orElseThrow());
    }
    return new Gap(op, start, end);
  }

  /** Erases the last op of a block, and returns its operands. */
  static List<Value<?>> takeTerminator(Block block) {
    Operation last = block.lastOp().orElseThrow();
    List<Value<?>> operands = last.operands();
    last.erase();
    return operands;
  }

  Builder at(Block block) {
    return Builder.atEndOf(block).at(op.location());
  }

  CfOps cf(Block block) {
    return new CfOps(at(block));
  }

  /** Moves the blocks of a region into the gap. */
  void fill(Region region) {
    region.blocks().forEach(block -> block.moveBefore(end));
  }

  /**
   * Moves a region in, and returns its entry. What it yields goes to {@code join}, which gets an
   * argument for each of the op's results.
   */
  Block fillLeadingTo(Region region, Block join) {
    if (join.arguments().isEmpty()) {
      op.results().forEach(result -> join.addArgument(result.type(), op.location()));
    }
    List<Block> blocks = List.copyOf(region.blocks());
    fill(region);
    for (Block block : blocks) {
      if (block.lastOp().orElse(null) instanceof YieldOp) {
        cf(block).br(join, takeTerminator(block));
      }
    }
    return blocks.get(0);
  }

  /** Gives a branch the op's extra attributes. */
  void annotate(Operation branch) {
    op.extraAttributes().asMap().forEach(branch::setAttribute);
  }
}
