package dev.opdef.ir.rule;

/** An op that touches memory, and decides for itself whether each such access must take place. */
public interface ConditionallyVolatile {
  /**
   * Returns whether the access can be observed, or may see what no op here has written. {@link
   * Effects} then assumes the worst of it.
   */
  boolean isVolatileAccess();
}
