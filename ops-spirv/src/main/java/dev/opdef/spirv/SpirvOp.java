package dev.opdef.spirv;

import dev.opdef.ir.Operation;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.spirv.internal.rewrite.Pins;

/** An op of the {@code spirv} dialect, or of one of its extended instruction sets. */
public interface SpirvOp extends Operation, ConditionallyPinned {

  /**
   * An op stays as it is if it has a decoration, is worked out when a pipeline is built, or would
   * fold to a constant that the module cannot have.
   */
  @Override
  default boolean isPinned() {
    return Pins.holdFor(this);
  }
}
