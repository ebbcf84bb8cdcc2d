package dev.opdef.ir.internal.verify;

import dev.opdef.ir.Block;
import dev.opdef.ir.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Says which blocks of a region dominate which. It is built by the algorithm of Lengauer and Tarjan
 * with path compression, without recursion. Blocks are numbered in depth-first order.
 */
public final class DominatorTree {
  private static final int NONE = -1;

  private final IdentityHashMap<Block, Integer> numbers = new IdentityHashMap<>();
  private final List<List<Integer>> predecessors = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private final int[] dominators;
  private final int[] parent;
  private final int[] semidominator;
  private final int[] ancestor;
  private final int[] lowest;
  private final int[] path;

  /** A block dominates those whose {@code start} lies within {@code extent} of its own. */
  private final int[] start;

  private final int[] extent;

  public DominatorTree(Region region) {
    parent = new int[region.blocks().size()];
    search(region);
    int count = numbers.size();
    semidominator = IntStream.range(0, count).toArray();
    lowest = semidominator.clone();
    ancestor = filled(count, NONE);
    path = new int[count];
    start = new int[count];
    extent = filled(count, 1);
    dominators = immediateDominators(count);
    layOut(dominators);
  }

  public boolean isReachable(Block block) {
    return numbers.containsKey(block);
  }

  /** Returns whether every path to {@code later} passes {@code earlier}. */
  public boolean dominates(Block earlier, Block later) {
    Integer above = numbers.get(earlier);
    Integer below = numbers.get(later);
    if (above == null || below == null) {
      return below == null;
    }
    return start[above] <= start[below] && start[below] < start[above] + extent[above];
  }

  public Optional<Block> immediateDominator(Block block) {
    int number = numbers.getOrDefault(block, 0);
    return number == 0 ? Optional.empty() : Optional.of(blocks.get(dominators[number]));
  }

  /** Returns the reachable blocks, each followed at once by all that it dominates. */
  public List<Block> preorder() {
    Block[] ordered = new Block[blocks.size()];
    for (int number = 0; number < ordered.length; number++) {
      ordered[start[number]] = blocks.get(number);
    }
    return List.of(ordered);
  }

  private record Edge(int from, Block to) {}

  private void search(Region region) {
    Deque<Edge> pending = new ArrayDeque<>();
    pending.push(new Edge(NONE, region.entry()));
    while (!pending.isEmpty()) {
      Edge edge = pending.pop();
      Integer number = numbers.get(edge.to());
      if (number == null) {
        number = numbers.size();
        numbers.put(edge.to(), number);
        blocks.add(edge.to());
        predecessors.add(new ArrayList<>(2));
        parent[number] = edge.from();
        for (Block successor : edge.to().successors()) {
          if (successor.parentRegion().orElse(null) == region) {
            pending.push(new Edge(number, successor));
          }
        }
      }
      if (edge.from() != NONE) {
        predecessors.get(number).add(edge.from());
      }
    }
  }

  private int[] immediateDominators(int count) {
    int[] dominator = new int[count];
    // For each block, a linked list of those whose semidominator it is.
    int[] bucket = filled(count, NONE);
    int[] nextInBucket = new int[count];
    for (int block = count - 1; block > 0; block--) {
      for (int predecessor : predecessors.get(block)) {
        semidominator[block] = Math.min(semidominator[block], semidominator[evaluate(predecessor)]);
      }
      nextInBucket[block] = bucket[semidominator[block]];
      bucket[semidominator[block]] = block;
      int above = parent[block];
      ancestor[block] = above;
      for (int each = bucket[above]; each != NONE; each = nextInBucket[each]) {
        int low = evaluate(each);
        dominator[each] = semidominator[low] < semidominator[each] ? low : above;
      }
      bucket[above] = NONE;
    }
    for (int block = 1; block < count; block++) {
      if (dominator[block] != semidominator[block]) {
        dominator[block] = dominator[dominator[block]];
      }
    }
    return dominator;
  }

  /** Returns the block with the least semidominator on the linked path above {@code block}. */
  private int evaluate(int block) {
    int length = 0;
    for (int b = block; ancestor[b] != NONE && ancestor[ancestor[b]] != NONE; b = ancestor[b]) {
      path[length++] = b;
    }
    while (length > 0) {
      int b = path[--length];
      int above = ancestor[b];
      if (semidominator[lowest[above]] < semidominator[lowest[b]]) {
        lowest[b] = lowest[above];
      }
      ancestor[b] = ancestor[above];
    }
    return lowest[block];
  }

  /** A dominator has a lower number than its blocks, so two plain loops walk the tree. */
  private void layOut(int[] dominator) {
    for (int block = dominator.length - 1; block > 0; block--) {
      extent[dominator[block]] += extent[block];
    }
    int[] taken = filled(dominator.length, 1);
    for (int block = 1; block < dominator.length; block++) {
      int above = dominator[block];
      start[block] = start[above] + taken[above];
      taken[above] += extent[block];
    }
  }

  private static int[] filled(int length, int value) {
    int[] array = new int[length];
    Arrays.fill(array, value);
    return array;
  }
}
