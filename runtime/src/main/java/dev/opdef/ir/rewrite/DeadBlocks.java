package dev.opdef.ir.rewrite;

import dev.opdef.dsl.rewrite.KeepsBlocks;
import dev.opdef.ir.Block;
import dev.opdef.ir.Dominance;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Erases unreachable blocks, or else knows them. Their ops may use their own results, so no rule is
 * tried there.
 */
final class DeadBlocks {
  /** How many branches are followed back, to tell whether a loop has been cut off. */
  private static final int MAX_BRANCHES = 256;

  private final boolean erases;
  private final Set<Block> kept = new HashSet<>();

  /** The blocks with more predecessors than that, which would be slow to list again and again. */
  private final Set<Block> crowded = new HashSet<>();

  DeadBlocks(boolean erases) {
    this.erases = erases;
  }

  /** Returns whether an op stands in an unreachable block that has been kept, at any depth. */
  boolean hold(Operation op) {
    for (Operation each = op;
        each != null && !kept.isEmpty();
        each = each.parentOp().orElse(null)) {
      if (kept.contains(each.parentBlock().orElse(null))) {
        return true;
      }
    }
    return false;
  }

  /** Deals with all unreachable blocks directly inside an op. */
  void survey(Operation owner) {
    for (Region region : owner.regions()) {
      if (region.blocks().size() > 1) {
        Dominance dominance = new Dominance();
        List<Block> dead = new ArrayList<>(region.blocks());
        dead.forEach(kept::remove);
        dead.removeIf(dominance::isReachable);
        if (mayErase(owner)) {
          erase(dead);
        } else {
          kept.addAll(dead);
        }
      }
    }
  }

  /**
   * Erases a block and those that lead to it, if the entry is not among them. A large loop that is
   * cut off waits for the next survey.
   */
  void eraseIfAbandoned(Block block) {
    Region region = block.parentRegion().orElse(null);
    if (region != null && region.parentOp().filter(this::mayErase).isPresent()) {
      erase(islandOf(block, region.entry()));
    }
  }

  /** Returns a block and all that lead to it, or none if it may still be reached. */
  private List<Block> islandOf(Block block, Block entry) {
    List<Block> island = new ArrayList<>(List.of(block));
    Set<Block> seen = new HashSet<>(island);
    int branches = 0;
    for (int i = 0; i < island.size(); i++) {
      Block each = island.get(i);
      if (each == entry || (each.hasPredecessor() && crowded.contains(each))) {
        return List.of();
      }
      List<Block> predecessors = each.predecessors();
      if (predecessors.size() > MAX_BRANCHES) {
        crowded.add(each);
      }
      branches += predecessors.size();
      if (branches > MAX_BRANCHES) {
        return List.of();
      }
      predecessors.stream().filter(seen::add).forEach(island::add);
    }
    return island;
  }

  private boolean mayErase(Operation owner) {
    return erases
        && !owner.has(KeepsBlocks.class)
        && owner.definition().regions().stream().allMatch(region -> region.minBlocks() <= 1);
  }

  /** Whatever uses their values is unreachable too, and goes now or in the next survey. */
  private static void erase(List<Block> blocks) {
    for (Block block : blocks) {
      block.arguments().forEach(DeadBlocks::abandon);
      block.forEach(op -> op.results().forEach(DeadBlocks::abandon));
      block.lastOp().ifPresent(Operation::erase);
    }
    blocks.forEach(Block::erase);
  }

  private static void abandon(Value<?> value) {
    if (value.isUsed()) {
      value.replaceAllUsesWith(Value.placeholder(value.type()));
    }
  }
}
