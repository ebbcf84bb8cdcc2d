package dev.opdef.ir.internal.bytes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Looks at text eight bytes at a time. A word is little-endian, and a test on it answers with the
 * top bit of each byte.
 */
public final class Words {
  /** One in each byte. */
  public static final long ONES = 0x0101010101010101L;

  /** The top bit of each byte. */
  public static final long TOPS = ONES << 7;

  private Words() {}

  /**
   * Returns a view whose {@code getLong} reads words. Unlike a var handle it costs no start-up
   * time.
   */
  public static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Flags the bytes that are an ASCII character. */
  public static long equalTo(long word, char c) {
    long difference = word ^ (c * ONES);
    return ~(((difference & ~TOPS) + ~TOPS) | difference) & TOPS;
  }

  /** Flags the bytes whose low seven bits are at least an ASCII character. */
  public static long atLeast(long word, int c) {
    return ((word & ~TOPS) + (0x80 - c) * ONES) & TOPS;
  }

  /** Returns the index of the first flagged byte. */
  public static int first(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }

  /** Returns the index of the last flagged byte. */
  public static int last(long flags) {
    return Long.BYTES - 1 - (Long.numberOfLeadingZeros(flags) >>> 3);
  }
}
