package dev.opdef.tosa;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.tosa.internal.Editions;

/** How many elements along the last dimension share a scale that stands in a tensor of its own. */
@EnumDef(name = "block_size")
@Constraint(value = "Block size for the block_scaled formats", brief = "block size")
@Specification(
    Editions.DRAFT + "type_conversion.adoc#cast_to_block_scaled-deprecated-removed-in-11")
@Obsolete(
    "TOSA 1.1 will not have it, nor the ops that take it. A `!tosa.block_scaled` type"
        + " has its own block shape.")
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
