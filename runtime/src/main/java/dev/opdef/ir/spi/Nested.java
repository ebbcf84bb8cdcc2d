package dev.opdef.ir.spi;

/**
 * A type, attribute or location that holds others. It knows its height, so that one too deep to be
 * printed or compared is refused when it is made.
 *
 * <p>It is exported because javac infers it as the common type of two such values.
 *
 * @hidden
 */
public abstract class Nested {
  private final int height;

  /** Takes a height that is within the limit. */
  protected Nested(int height) {
    this.height = height;
  }

  /** Returns the height. It is static, so that a declared type may have a parameter of the name. */
  public static int heightOf(Nested value) {
    return value.height;
  }
}
