package dev.opdef.ir;

import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.SingleBlocksAreGraphs;
import dev.opdef.ir.internal.verify.DominatorTree;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Says what has certainly run before what. An instance studies each region once, on first use, so
 * make a new one after changing blocks or branches. Other ops may come and go meanwhile.
 */
public final class Dominance {
  private final IdentityHashMap<Region, DominatorTree> trees = new IdentityHashMap<>(2);

  /** Makes an instance that has studied no region yet. */
  public Dominance() {}

  /**
   * Returns whether a region is a graph, in which an op may use the results of later ones. The
   * single block of an unregistered op might be one, and so counts as such.
   */
  public static boolean isGraph(Region region) {
    Operation owner = region.parent;
    return owner != null
        && region.blocks.size == 1
        && (!owner.definition().isRegistered()
            || owner.has(GraphRegions.class)
            || owner.has(SingleBlocksAreGraphs.class));
  }

  /** Returns whether branches lead to a block from the entry of its region. */
  public boolean isReachable(Block block) {
    return block.parent == null || block.previous == null || tree(block.parent).isReachable(block);
  }

  /**
   * Returns whether every way to {@code later}, which may lie in a nested region, leads through
   * {@code earlier}. A block dominates itself, and each unreachable block of its region.
   */
  public boolean dominates(Block earlier, Block later) {
    Block beside = later;
    while (beside != null && beside.parent != earlier.parent) {
      beside = beside.parent == null ? null : beside.parent.blockAround();
    }
    return beside == earlier
        || (beside != null
            && earlier.parent != null
            && tree(earlier.parent).dominates(earlier, beside));
  }

  /**
   * Returns whether a value is defined wherever an op runs, so that it could be an operand. Whether
   * an isolated op stands between them is not asked.
   */
  public boolean isAvailable(Value<?> value, Operation user) {
    Block home = value.home();
    if (home == null) {
      return false;
    }
    Operation beside = user;
    Block block = beside.parentBlock().orElse(null);
    while (block != null && block.parent != home.parent) {
      beside = block.parentOp().orElse(null);
      if (beside == null) {
        return false;
      }
      block = beside.parentBlock().orElse(null);
    }
    if (block != home) {
      return block != null && dominates(home, block);
    }
    return value.definingOp == null
        || value.definingOp.isBeforeInBlock(beside)
        || (home.parent != null && isGraph(home.parent));
  }

  /** Returns the nearest other block of its region that dominates a reachable block. */
  public Optional<Block> immediateDominator(Block block) {
    return block.parent == null ? Optional.empty() : tree(block.parent).immediateDominator(block);
  }

  /** Returns the reachable blocks of a region, each followed at once by all that it dominates. */
  public List<Block> preorder(Region region) {
    return region.blocks().size() <= 1 ? List.copyOf(region.blocks()) : tree(region).preorder();
  }

  private DominatorTree tree(Region region) {
    return trees.computeIfAbsent(region, DominatorTree::new);
  }
}
