package dev.opdef.ir.internal.bytes;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Hexadecimal digits, in bulk. */
public final class Hex {
  private static final byte[] DIGITS = "0123456789ABCDEF".getBytes(StandardCharsets.US_ASCII);
  private static final byte[] VALUES = values();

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
    int seen = 0;
    for (int i = 0; i < data.length; i++) {
      int value = (VALUES[text[from + 2 * i] & 0xFF] << 4) | VALUES[text[from + 2 * i + 1] & 0xFF];
      seen |= value;
      data[i] = (byte) value;
    }
    return seen < 0 ? null : data;
  }

  /** Writes two digits for each of the first {@code count} bytes. */
  public static void encode(byte[] data, int count, byte[] text, int at) {
    for (int i = 0; i < count; i++) {
      text[at + 2 * i] = DIGITS[(data[i] >> 4) & 0xF];
      text[at + 2 * i + 1] = DIGITS[data[i] & 0xF];
    }
  }
}
