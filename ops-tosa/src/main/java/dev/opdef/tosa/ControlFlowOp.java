package dev.opdef.tosa;

import dev.opdef.dsl.Group;
import dev.opdef.dsl.rewrite.KeepsConstants;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.tosa.internal.Graphs;
import dev.opdef.tosa.internal.Levels;

/** An op that runs graphs, each of which is one block that ends in {@link YieldOp}. */
@KeepsConstants
@Group("Control flow")
@RecursiveEffects
public interface ControlFlowOp extends ListOp {
  /** Conditionals and loops are nested at most {@code MAX_NESTING} deep (6 at level 8k). */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    int depth = 0;
    for (ControlFlowOp at = this; at != null; at = at.enclosing(ControlFlowOp.class).orElse(null)) {
      depth++;
    }
    Levels.require("nesting depth", depth, Limit.MAX_NESTING, level, out);
  }

  /** The regions use no value from outside: each comes in through {@code input_list}. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    Graphs.requireIsolated(this, out);
  }
}
