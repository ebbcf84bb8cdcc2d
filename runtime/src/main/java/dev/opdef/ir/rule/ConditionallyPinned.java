package dev.opdef.ir.rule;

import dev.opdef.ir.Operation;

/** An op that decides for itself whether it must stay as it is, as a decorated one may. */
public interface ConditionallyPinned {
  /**
   * Returns whether the op must not be folded, rewritten, looked through by a pattern, read as a
   * constant, merged with an equal one, or dropped when it is unused.
   */
  boolean isPinned();

  /** Returns whether any op is pinned. */
  static boolean holdsFor(Operation op) {
    return op instanceof ConditionallyPinned own && own.isPinned();
  }
}
