package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;

/** An instruction that sums many products, and may trade accuracy for speed. */
public interface LocallyBoundedOp extends TosaInstruction {
  /**
   * Whether a device must keep each result's rounding error small beside the inputs of that result
   * alone. That rules out fast transforms such as Winograd's.
   */
  @Attr
  boolean localBound();
}
