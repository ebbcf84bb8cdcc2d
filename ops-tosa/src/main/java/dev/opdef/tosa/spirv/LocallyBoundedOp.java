package dev.opdef.tosa.spirv;

import dev.opdef.dsl.Attr;

/** An instruction that sums many products, and may trade accuracy for speed. */
public interface LocallyBoundedOp extends TosaInstruction {
  /**
   * Whether the error must be small beside the inputs of each single result, which rules out fast
   * transforms such as Winograd's.
   */
  @Attr
  boolean localBound();
}
