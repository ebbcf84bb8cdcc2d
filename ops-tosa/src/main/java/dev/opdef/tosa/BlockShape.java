package dev.opdef.tosa;

import dev.opdef.dsl.Case;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Specification;
import dev.opdef.tosa.internal.Editions;

/** Which elements of a block-scaled tensor share a scale. */
@EnumDef(name = "block_shape")
@Specification(Editions.DRAFT + "introduction.adoc#supported-number-formats")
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
