package dev.opdef.tosa;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.constraint.Constraint;

/** How many elements along the last dimension share a scale that stands in a tensor of its own. */
@EnumDef(name = "block_size")
@Constraint("Block size for the block_scaled formats")
public enum BlockSize {
  /** There are no blocks, and no scales. */
  @Case(1)
  BLOCK_SIZE_1(1),
  /** Blocks of 32 elements. */
  @Case(32)
  BLOCK_SIZE_32(32);

  private final int elements;

  BlockSize(int elements) {
    this.elements = elements;
  }

  /** Returns the number of elements in a block. */
  public int elements() {
    return elements;
  }
}
