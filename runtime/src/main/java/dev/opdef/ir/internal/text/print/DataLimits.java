package dev.opdef.ir.internal.text.print;

/**
 * How much data is written, and how.
 *
 * @param mostShown more elements than this are left out, unless they are a splat
 * @param mostListed more elements than this are written as hexadecimal bytes
 * @param longestResource a resource whose text is longer than this is left out
 */
public record DataLimits(long mostShown, long mostListed, long longestResource) {
  /** Leaves nothing out. */
  public static final DataLimits DEFAULT = new DataLimits(Long.MAX_VALUE, 100, Long.MAX_VALUE);
}
