package dev.opdef.tosa;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;

/** Which elements of a block-scaled tensor share a scale. */
@EnumDef(name = "block_shape")
public enum BlockShape {
  /** 32 neighbours along the last dimension. */
  @Case(32)
  BLOCK_SHAPE_32(32);

  private final int elements;

  BlockShape(int elements) {
    this.elements = elements;
  }

  /** Returns the number of elements in a block. */
  public int elements() {
    return elements;
  }
}
