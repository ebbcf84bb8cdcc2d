package dev.opdef.ir.internal.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hexadecimal digits, in bulk. */
public final class Hex {
  private static final byte[] DIGITS = "0123456789ABCDEF".getBytes(StandardCharsets.US_ASCII);
  private static final byte[] VALUES = values();
  private static final long EVEN_BYTES = 0x00FF00FF00FF00FFL;
  private static final long EVEN_PAIRS = 0x0000FFFF0000FFFFL;

  /** Many short calls get compiled sooner than one long loop. */
  private static final int BLOCK = 1 << 10;

  /** Unlike a buffer's methods, these are always inlined. They are set up only for bulk data. */
  private static final class Views {
    static final VarHandle LONGS =
        MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    static final VarHandle INTS =
        MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  }

  private Hex() {}

  private static byte[] values() {
    byte[] values = new byte[256];
    Arrays.fill(values, (byte) -1);
    for (byte i = 0; i < DIGITS.length; i++) {
      values[DIGITS[i]] = i;
      values[Character.toLowerCase(DIGITS[i])] = i;
    }
    return values;
  }

  /** Returns the value of a digit, or -1 for any other byte. */
  public static int value(int digit) {
    return VALUES[digit & 0xFF];
  }

  /** Returns the upper-case digit for the low four bits. */
  public static byte digit(int value) {
    return DIGITS[value & 0xF];
  }

  /** Returns whether a range is {@code 0x} followed by an even number of bytes. */
  public static boolean looksLikeData(byte[] text, int from, int to) {
    return to - from >= 2 && (to - from) % 2 == 0 && text[from] == '0' && text[from + 1] == 'x';
  }

  /** Returns the bytes that pairs of digits spell, or null if something else is in the range. */
  public static byte @Nullable [] decode(byte[] text, int from, int to) {
    byte[] data = new byte[(to - from) / 2];
    int inBlocks = data.length - data.length % BLOCK;
    boolean valid = true;
    for (int at = 0; at < inBlocks; at += BLOCK) {
      valid &= decodeBlock(text, from + 2 * at, data, at);
    }
    for (int i = inBlocks; i < data.length; i++) {
      int value = (value(text[from + 2 * i]) << 4) | value(text[from + 2 * i + 1]);
      valid &= value >= 0;
      data[i] = (byte) value;
    }
    return valid ? data : null;
  }

  private static boolean decodeBlock(byte[] text, int from, byte[] data, int at) {
    long valid = Words.TOPS;
    for (int i = 0; i < BLOCK; i += Integer.BYTES) {
      long word = (long) Views.LONGS.get(text, from + 2 * i);
      long lower = word | (0x20 * Words.ONES);
      long digits = Words.atLeast(word, '0') & ~Words.atLeast(word, '9' + 1);
      long letters = Words.atLeast(lower, 'a') & ~Words.atLeast(lower, 'f' + 1);
      valid &= (digits | letters) & ~word;
      // The low bits of 'a' are 1, so a letter is worth nine more than they say.
      long nibbles = (word & (0xF * Words.ONES)) + (letters >>> 7) * 9;
      long bytes = ((nibbles << 4) | (nibbles >>> 8)) & EVEN_BYTES;
      long pairs = (bytes | (bytes >>> 8)) & EVEN_PAIRS;
      Views.INTS.set(data, at + i, (int) (pairs | (pairs >>> 16)));
    }
    return valid == Words.TOPS;
  }

  /** Writes two digits for each of the next {@code count} bytes of a buffer. */
  public static void encode(ByteBuffer data, int count, byte[] text, int at) {
    // The bytes wait in the second half of the room, where the digits never overtake them.
    int from = at + count;
    data.get(text, from, count);
    int inWords = count < BLOCK ? 0 : count - count % Integer.BYTES;
    for (int i = 0; i < inWords; i += Integer.BYTES) {
      long four = Integer.toUnsignedLong((int) Views.INTS.get(text, from + i));
      long pairs = (four | (four << 16)) & EVEN_PAIRS;
      long bytes = (pairs | (pairs << 8)) & EVEN_BYTES;
      long nibbles = ((bytes >>> 4) | (bytes << 8)) & (0xF * Words.ONES);
      long letters = Words.atLeast(nibbles, 10) >>> 7;
      Views.LONGS.set(text, at + 2 * i, nibbles + '0' * Words.ONES + letters * ('A' - '9' - 1));
    }
    for (int i = inWords; i < count; i++) {
      int value = text[from + i];
      text[at + 2 * i] = digit(value >> 4);
      text[at + 2 * i + 1] = digit(value);
    }
  }
}
