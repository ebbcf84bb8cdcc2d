package dev.opdef.ir.internal;

/**
 * A type, attribute or location that holds others. It knows its height, so that one too deep to be
 * printed or compared is refused when it is made.
 */
public abstract class Nested {
  final int height;

  /** Takes a height that {@link Heights} has checked. */
  protected Nested(int height) {
    this.height = height;
  }
}
