package dev.opdef.ir;

import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.ir.definition.RegionMember;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A list of blocks inside an op. The first is the entry. */
public final class Region {
  final Chain<Block> blocks =
      new Chain<>() {
        @Override
        boolean holds(Block block) {
          return block.parent == Region.this;
        }
      };

  @Nullable AbstractOperation parent;

  /** Set while a builder fills the region. */
  @Nullable Journal journal;

  @Nullable Watch watch;

  Region() {}

  /** Returns the op that holds the region; empty while that op is still being made. */
  public Optional<Operation> parentOp() {
    return Optional.ofNullable(parent);
  }

  /** Returns a view of the blocks. Its iterator bears changes as {@link Block#iterator} does. */
  public List<Block> blocks() {
    requireNotErased();
    return new BlockList();
  }

  /** Returns whether the region holds no block. */
  public boolean isEmpty() {
    requireNotErased();
    return blocks.size == 0;
  }

  /**
   * Returns the first block.
   *
   * @throws NoSuchElementException if the region is empty
   */
  public Block entry() {
    if (isEmpty()) {
      throw new NoSuchElementException("the region has no block");
    }
    return blocks.at(0);
  }

  /** Returns whether the op that holds the region lets it have several blocks, with branches. */
  public boolean allowsBranches() {
    if (parent == null) {
      return true;
    }
    for (RegionMember member : parent.definition().regions()) {
      if (member.maxBlocks() != Integer.MAX_VALUE && member.regions(parent).contains(this)) {
        return false;
      }
    }
    return !parent.has(SingleBlock.class)
        && !parent.has(NoTerminator.class)
        && !parent.has(GraphRegions.class);
  }

  /** Appends a new, empty block. */
  public Block addBlock() {
    Block block = new Block();
    append(block);
    return block;
  }

  /** Moves {@code block} to the end of this region, from wherever it is. */
  public void append(Block block) {
    insertBefore(null, block);
  }

  /**
   * Moves {@code block} into this region, from wherever it is, so that it has the given position.
   *
   * @throws IndexOutOfBoundsException if there would be no such position
   * @throws IllegalArgumentException if the region lies inside the block
   */
  public void insert(int index, Block block) {
    boolean isHere = block.parent == this;
    int others = isHere ? blocks.size - 1 : blocks.size;
    Objects.checkIndex(index, others + 1);
    if (index == others) {
      insertBefore(null, block);
    } else {
      boolean movesBack = isHere && index > 0 && blocks().indexOf(block) <= index;
      insertBefore(blocks.at(movesBack ? index + 1 : index), block);
    }
  }

  void insertBefore(@Nullable Block before, Block block) {
    requireRoomFor(block);
    if (block == before) {
      return;
    }
    Journal.noteMove(block, this);
    if (block.parent != null) {
      block.parent.remove(block);
    }
    blocks.link(block, before);
    block.parent = this;
    Watch.inserted(block);
  }

  /** Takes {@code block} out of this region, with its ops intact. */
  public void remove(Block block) {
    block.requireNotErased();
    if (block.parent != this) {
      throw new IllegalArgumentException("the block is not in this region");
    }
    Watch.changed(block);
    blocks.unlink(block);
    block.parent = null;
  }

  /**
   * Moves all blocks of {@code other} to the end of this region.
   *
   * @throws IllegalArgumentException if this region lies inside the other
   */
  public void takeBlocks(Region other) {
    requireNotErased();
    other.blocks().forEach(this::requireRoomFor);
    other.blocks().forEach(this::append);
  }

  boolean canTake(Block block) {
    return (parent == null || !parent.wasErased())
        && (block.isEmpty() || !block.isOrHolds(blockAround()));
  }

  private void requireRoomFor(Block block) {
    requireNotErased();
    if (!canTake(block)) {
      throw new IllegalArgumentException("a block cannot move into a region that it holds");
    }
  }

  private void requireNotErased() {
    if (parent != null) {
      parent.requireNotErased();
    }
  }

  @Nullable Block blockAround() {
    return parent == null ? null : parent.parent;
  }

  @Nullable Region regionAround() {
    Block around = blockAround();
    return around == null ? null : around.parent;
  }

  private final class BlockList extends AbstractList<Block> implements RandomAccess {
    @Override
    public Block get(int index) {
      return blocks.at(index);
    }

    @Override
    public int size() {
      return blocks.size;
    }

    @Override
    public Iterator<Block> iterator() {
      return blocks.survivors();
    }
  }
}
