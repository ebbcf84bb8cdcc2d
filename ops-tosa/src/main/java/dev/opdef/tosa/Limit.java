package dev.opdef.tosa;

import dev.opdef.dsl.Called;

/** A bound that each {@link Level} sets. */
public enum Limit {
  /** The rank of a tensor. */
  @Called("`MAX_RANK` (6 numbers at level 8k)")
  MAX_RANK(6, 32),
  /** The size of a kernel, or of a padding around one. */
  @Called("`MAX_KERNEL` (8192 at level 8k)")
  MAX_KERNEL(8192, Integer.MAX_VALUE),
  /** A stride. */
  @Called("`MAX_STRIDE` (8192 at level 8k)")
  MAX_STRIDE(8192, Integer.MAX_VALUE),
  /** The factor by which an image grows. */
  @Called("`MAX_SCALE` (256 at level 8k)")
  MAX_SCALE(256, 2048),
  /** The bits that a tensor's size in bytes may take. */
  @Called("`MAX_LOG2_SIZE` (31 at level 8k)")
  MAX_LOG2_SIZE(31, 63),
  /** The depth of conditionals and loops. */
  @Called("`MAX_NESTING` (6 at level 8k)")
  MAX_NESTING(6, 256),
  /** The number of values in a list of operands or results. */
  @Called("`MAX_TENSOR_LIST_SIZE` (64 values at level 8k)")
  MAX_TENSOR_LIST_SIZE(64, 256),
  /** The length of a shape value. */
  @Called("`MAX_SHAPE_LEN` (16 numbers at level 8k)")
  MAX_SHAPE_LEN(16, 64);

  private final int at8k;
  private final int atNone;

  Limit(int at8k, int atNone) {
    this.at8k = at8k;
    this.atNone = atNone;
  }

  /** Returns the greatest value that a level allows. */
  public int at(Level level) {
    return level == Level.EIGHT_K ? at8k : atNone;
  }
}
