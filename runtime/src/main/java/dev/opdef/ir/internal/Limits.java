package dev.opdef.ir.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;

/** The bounds past which input is refused. docs/limits.md states them for users. */
public final class Limits {
  /** How deep regions may nest; and how deep a type, an attribute or a location may. */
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

  /** The most results that one type gives an op. A short type must not fill the memory. */
  public static final int MAX_UNSPELLED_VALUES = 1 << 16;

  /** By how many parts, beyond the size of the file, sharing may grow an entry of bytecode. */
  public static final int MAX_SHARED_PARTS = 16 << 20;

  /** The strictest alignment of a blob in bytecode that is written, where it costs padding. */
  public static final int MAX_ALIGNMENT = 2 << 20;

  /** How deep regions nest. The module that the parser supplies does not count. */
  public static final int MAX_REGION_DEPTH = MAX_NESTING + 1;

  /** The message for what is past {@link #MAX_NESTING}. */
  public static final String TOO_DEEP = "nesting is limited to " + MAX_NESTING + " levels";

  /** The message for a shape that {@link #isTooLarge}. */
  public static final String TOO_LARGE = "a shape is limited to " + Long.MAX_VALUE + " elements";

  private Limits() {}

  /** Returns whether a {@code long} cannot count the elements of a shape. */
  public static boolean isTooLarge(Shape shape) {
    if (!shape.isStatic() || shape.elementCount() < Long.MAX_VALUE) {
      return false;
    }
    long rest = Long.MAX_VALUE;
    for (long dim : shape.toArray()) {
      rest /= dim;
    }
    return rest == 0;
  }

  /** Refuses an op whose regions lie too deep. Only IR that a program has built can have one. */
  public static void checkRegionDepth(Operation op, int depth) {
    if (depth > MAX_REGION_DEPTH) {
      throw Diagnostics.of(op).error("lies too deep: " + TOO_DEEP);
    }
  }
}
