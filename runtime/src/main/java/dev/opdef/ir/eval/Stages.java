package dev.opdef.ir.eval;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * When the values that outlive their block are no longer needed. A region's blocks are cut into
 * runs, the stages, so that no branch leads back to an earlier stage.
 */
final class Stages {
  private record Lifetime(Value<?> value, int lastStage) {}

  /** For each block, the position of the last block of its stage. */
  private final IdentityHashMap<Block, Integer> stages = new IdentityHashMap<>();

  private final List<List<Lifetime>> definedInStage = new ArrayList<>();

  Stages(Region region) {
    List<Block> blocks = List.copyOf(region.blocks());
    IdentityHashMap<Block, Integer> positions = new IdentityHashMap<>();
    blocks.forEach(block -> positions.put(block, positions.size()));
    int stage = blocks.size();
    int earliestTarget = blocks.size();
    for (int i = blocks.size() - 1; i >= 0; i--) {
      stage = i < earliestTarget ? i : stage;
      stages.put(blocks.get(i), stage);
      definedInStage.add(new ArrayList<>(0));
      for (Block target : blocks.get(i).successors()) {
        earliestTarget = Math.min(earliestTarget, positions.getOrDefault(target, i));
      }
    }
    for (Block block : blocks) {
      block.arguments().forEach(argument -> note(argument, block));
      block.forEach(op -> op.results().forEach(result -> note(result, block)));
    }
  }

  private void note(Value<?> value, Block home) {
    int last = stageOf(home);
    boolean outlives = false;
    for (Use use : value.uses()) {
      Block block = blockAround(use.user()).orElse(home);
      outlives |= !block.equals(home);
      last = Math.max(last, stageOf(block));
    }
    if (outlives) {
      definedInStage.get(stageOf(home)).add(new Lifetime(value, last));
    }
  }

  private Optional<Block> blockAround(Operation user) {
    for (Operation op = user; op != null; op = op.parentOp().orElse(null)) {
      Block block = op.parentBlock().orElse(null);
      if (block != null && stages.containsKey(block)) {
        return Optional.of(block);
      }
    }
    return Optional.empty();
  }

  private int stageOf(Block block) {
    return Objects.requireNonNull(stages.get(block), "a jump leaves its region");
  }

  /** Starts to follow one run of the region. */
  Walk walk(Consumer<Value<?>> free) {
    return new Walk(free);
  }

  /** One run of the region. */
  final class Walk {
    private final Queue<Lifetime> alive =
        new PriorityQueue<>(Comparator.comparingInt(Lifetime::lastStage));
    private final Consumer<Value<?>> free;

    private Walk(Consumer<Value<?>> free) {
      this.free = free;
    }

    /** Frees what is of no use after a jump. */
    void jump(Block from, Block to) {
      int stage = stageOf(to);
      if (stage != stageOf(from)) {
        alive.addAll(definedInStage.get(stageOf(from)));
        while (!alive.isEmpty() && alive.element().lastStage() < stage) {
          free.accept(alive.remove().value());
        }
      }
    }
  }
}
