package dev.opdef.ir;

/**
 * Helpers for ops. They are not methods of {@link Operation}, whose names every op's accessors
 * share.
 */
public final class Operations {
  private Operations() {}

  /** Returns whether an op has been {@linkplain Operation#erase erased}, or an op around it. */
  public static boolean isErased(Operation op) {
    return ((AbstractOperation) op).wasErased();
  }
}
