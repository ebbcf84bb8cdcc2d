package dev.opdef.ir.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;

/** The bounds past which text is refused. docs/limits.md states them for users. */
public final class Limits {
  /** How deep regions, types, attributes and locations may nest, all counted together. */
  public static final int MAX_NESTING = 256;

  /** The most characters in one number. */
  public static final int MAX_NUMBER_LENGTH = 20_000;

  /** By how many bytes, beyond the length of the input, aliases may grow one type or attribute. */
  public static final int MAX_ALIAS_EXPANSION = 16 << 20;

  /** The most bytes of data in one attribute, which is the length of Java's longest array. */
  public static final int MAX_DATA_BYTES = Integer.MAX_VALUE - 8;

  /**
   * The widest element of dense data in text, in bits. A short literal must not fill the memory.
   */
  public static final int MAX_ELEMENT_WIDTH = 4096;

  private Limits() {}

  /** Refuses an op whose regions lie too deep. Only IR that a program has built can have one. */
  public static void checkRegionDepth(Operation op, int depth) {
    // The module that the parser supplies does not count.
    if (depth > MAX_NESTING + 1) {
      throw Diagnostics.of(op)
          .error("lies too deep: nesting is limited to " + MAX_NESTING + " levels");
    }
  }
}
