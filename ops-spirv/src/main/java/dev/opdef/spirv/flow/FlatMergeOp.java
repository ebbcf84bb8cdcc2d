package dev.opdef.spirv.flow;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Verify;
import dev.opdef.ir.diagnostic.Diagnostics;

/**
 * Makes its block the header of a construct that no region can hold, because it has several ways
 * out. It stands just before the block's branch.
 */
public interface FlatMergeOp extends FlowOp {
  /** The name of the {@code spirv.Label} at which the construct ends. */
  @Attr
  String mergeLabel();

  /**
   * The next op is a {@code spirv.Branch}, a {@code spirv.BranchConditional} or a {@code
   * spirv.Switch}, and the op before is no other merge.
   */
  @Verify
  default void precedesABranch(Diagnostics out) {
    out.require(nextOp().orElse(null) instanceof BranchingOp, "must stand just before a branch");
    out.require(
        !(previousOp().orElse(null) instanceof FlatMergeOp), "must not follow another merge");
  }
}
