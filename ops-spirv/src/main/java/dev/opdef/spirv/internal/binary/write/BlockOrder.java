package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.Block;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Orders a region's blocks as a binary needs them: each after those that dominate it. */
final class BlockOrder {
  private BlockOrder() {}

  /** Keeps the order, but holds back a reachable block until one that branches to it has come. */
  static List<Block> of(List<Block> blocks) {
    if (blocks.size() <= 2) {
      return blocks;
    }
    Set<Block> reachable = reachableFrom(blocks.get(0));
    Set<Block> entered = new HashSet<>(blocks.subList(0, 1));
    Set<Block> heldBack = new HashSet<>();
    List<Block> ordered = new ArrayList<>(blocks.size());
    for (Block block : blocks) {
      if (!reachable.contains(block)) {
        ordered.add(block);
      } else if (!entered.contains(block)) {
        heldBack.add(block);
      } else {
        int first = ordered.size();
        ordered.add(block);
        for (int i = first; i < ordered.size(); i++) {
          for (Block next : ordered.get(i).successors()) {
            if (entered.add(next) && heldBack.remove(next)) {
              ordered.add(next);
            }
          }
        }
      }
    }
    return ordered;
  }

  private static Set<Block> reachableFrom(Block entry) {
    Set<Block> reached = new HashSet<>(List.of(entry));
    Deque<Block> pending = new ArrayDeque<>(reached);
    while (!pending.isEmpty()) {
      pending.pop().successors().stream().filter(reached::add).forEach(pending::push);
    }
    return reached;
  }
}
