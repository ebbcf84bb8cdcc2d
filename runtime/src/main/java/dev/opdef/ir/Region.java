package dev.opdef.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A list of blocks inside an op. The first is the entry. */
public final class Region {
  private final List<Block> blocks = new ArrayList<>(1);
  @Nullable Operation parent;

  Region() {}

  /** Returns the op that holds the region; empty while that op is still being made. */
  public Optional<Operation> parentOp() {
    return Optional.ofNullable(parent);
  }

  /** Returns a view of the blocks. */
  public List<Block> blocks() {
    return Collections.unmodifiableList(blocks);
  }

  /** Returns whether the region holds no block. */
  public boolean isEmpty() {
    return blocks.isEmpty();
  }

  /**
   * Returns the first block.
   *
   * @throws NoSuchElementException if the region is empty
   */
  public Block entry() {
    if (blocks.isEmpty()) {
      throw new NoSuchElementException("the region has no block");
    }
    return blocks.get(0);
  }

  /** Appends a new, empty block. */
  public Block addBlock() {
    Block block = new Block();
    append(block);
    return block;
  }

  /** Moves {@code block} to the end of this region, from wherever it is. */
  public void append(Block block) {
    insert(block.parent == this ? blocks.size() - 1 : blocks.size(), block);
  }

  /** Moves {@code block} to a position in this region, from wherever it is. */
  public void insert(int index, Block block) {
    if (block.parent != null) {
      block.parent.remove(block);
    }
    blocks.add(index, block);
    block.parent = this;
  }

  /** Takes {@code block} out of this region, with its ops intact. */
  public void remove(Block block) {
    if (block.parent != this) {
      throw new IllegalArgumentException("the block is not in this region");
    }
    blocks.remove(blocks.lastIndexOf(block));
    block.parent = null;
  }

  /** Moves all blocks of {@code other} to the end of this region. */
  public void takeBlocks(Region other) {
    List<Block> taken = List.copyOf(other.blocks);
    other.blocks.clear();
    for (Block block : taken) {
      blocks.add(block);
      block.parent = this;
    }
  }
}
