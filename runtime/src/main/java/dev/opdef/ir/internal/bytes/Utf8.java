package dev.opdef.ir.internal.bytes;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * UTF-8 that loses nothing. MLIR's strings are bytes, so a byte that is not valid UTF-8 travels in
 * a Java string as a lone surrogate from U+DC80 to U+DCFF, and comes back as that byte.
 */
public final class Utf8 {
  private static final int ESCAPE = 0xDC00;
  private static final char REPLACEMENT = 0xFFFD;

  private Utf8() {}

  /** Decodes a range of bytes. */
  public static String decode(byte[] bytes, int from, int to) {
    String text = new String(bytes, from, to - from, StandardCharsets.UTF_8);
    return text.indexOf(REPLACEMENT) < 0 ? text : decodeWithEscapes(bytes, from, to);
  }

  private static String decodeWithEscapes(byte[] bytes, int from, int to) {
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes, from, to - from);
    CharBuffer out = CharBuffer.allocate(to - from);
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) (ESCAPE | (in.get() & 0xFF)));
    }
    return out.flip().toString();
  }

  /** Encodes a string, undoing the escapes of {@link #decode}. */
  public static byte[] encode(String text) {
    ByteArrayOutputStream out = null;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      if (isEscape(text, i)) {
        if (out == null) {
          out = new ByteArrayOutputStream();
        }
        out.writeBytes(text.substring(start, i).getBytes(StandardCharsets.UTF_8));
        out.write(text.charAt(i) & 0xFF);
        start = i + 1;
      }
    }
    byte[] rest = text.substring(start).getBytes(StandardCharsets.UTF_8);
    if (out == null) {
      return rest;
    }
    out.writeBytes(rest);
    return out.toByteArray();
  }

  private static boolean isEscape(String text, int index) {
    return (text.charAt(index) & 0xFF80) == (ESCAPE | 0x80)
        && (index == 0 || !Character.isHighSurrogate(text.charAt(index - 1)));
  }

  /**
   * Returns the string that reads back from the bytes of a string. It differs only where escapes
   * spell valid UTF-8 together.
   *
   * @throws IllegalArgumentException for a lone surrogate that is no escape, which has no bytes
   */
  public static String normalized(String text) {
    boolean escapes = false;
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        if (isEscape(text, i)) {
          escapes = true;
        } else if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
          i++;
        } else {
          throw new IllegalArgumentException(
              String.format(
                  Locale.ROOT,
                  "the lone surrogate U+%04X at index %d of a string has no UTF-8",
                  (int) text.charAt(i),
                  i));
        }
      }
    }
    if (!escapes) {
      return text;
    }
    byte[] bytes = encode(text);
    return decode(bytes, 0, bytes.length);
  }

  /** Returns an unmodifiable list of the {@linkplain #normalized(String) normalized} strings. */
  public static List<String> normalized(List<String> texts) {
    String[] normal = new String[texts.size()];
    int index = 0;
    for (String text : texts) {
      normal[index++] = normalized(text);
    }
    return List.of(normal);
  }

  /** Compares two strings by their bytes, which is MLIR's order of names. */
  public static int compare(String left, String right) {
    int common = Math.min(left.length(), right.length());
    for (int i = 0; i < common; i++) {
      char a = left.charAt(i);
      char b = right.charAt(i);
      if (a != b) {
        return (a | b) < 128 ? a - b : Arrays.compareUnsigned(encode(left), encode(right));
      }
    }
    return left.length() - right.length();
  }

  /** Returns the length of the byte-order mark that starts a file, or 0 if there is none. */
  public static int byteOrderMarkLength(byte[] file) {
    boolean marked =
        file.length >= 3
            && file[0] == (byte) 0xEF
            && file[1] == (byte) 0xBB
            && file[2] == (byte) 0xBF;
    return marked ? 3 : 0;
  }
}
