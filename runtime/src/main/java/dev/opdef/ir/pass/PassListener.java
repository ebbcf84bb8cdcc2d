package dev.opdef.ir.pass;

import dev.opdef.ir.Operation;

/** Is told of each run of a pass on an op. */
public interface PassListener {
  /** Is called just before a pass runs. */
  default void before(PassName pass, Operation op) {}

  /** Is called when a pass has run, and what it left has been verified. */
  default void after(PassName pass, Operation op, boolean failed) {}

  /**
   * Returns whether several threads may call the listener at once. If not, passes run in one
   * thread, and the calls come in the order of the text.
   */
  default boolean isThreadSafe() {
    return false;
  }
}
