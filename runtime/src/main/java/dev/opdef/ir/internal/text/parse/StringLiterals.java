package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.internal.bytes.Hex;
import dev.opdef.ir.internal.bytes.Words;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The inside of quoted strings. */
final class StringLiterals {
  private StringLiterals() {}

  /** Returns the offset of the closing quote, or of whatever breaks the string before that. */
  static int end(byte[] text, ByteBuffer words, int from, int limit) {
    int i = endOfPlainRun(words, from, limit);
    while (i < limit) {
      byte c = text[i];
      if (c == '"' || c == '\n' || c == '\f' || c == 0x0B) {
        break;
      }
      int length = c == '\\' ? escapeLength(text, i, limit) : 1;
      if (length == 0) {
        break;
      }
      i = endOfPlainRun(words, i + length, limit);
    }
    return i;
  }

  /**
   * Skips whole words that need no closer look. Megabytes of hexadecimal data pass through here.
   */
  private static int endOfPlainRun(ByteBuffer words, int from, int limit) {
    int i = from;
    for (; i < limit - Long.BYTES; i += Long.BYTES) {
      long word = words.getLong(i);
      long special = (Words.atLeast(word, '"' + 1) ^ Words.TOPS) | Words.equalTo(word, '\\');
      if (special != 0) {
        return i + Words.first(special);
      }
    }
    return i;
  }

  private static int escapeLength(byte[] text, int backslash, int limit) {
    int next = backslash + 1 < limit ? text[backslash + 1] : 0;
    if (next == '"' || next == '\\' || next == 'n' || next == 't') {
      return 2;
    }
    return backslash + 2 < limit && Hex.value(next) >= 0 && Hex.value(text[backslash + 2]) >= 0
        ? 3
        : 0;
  }

  /** Returns the bytes that a valid string stands for, or null if it has no escapes. */
  static byte @Nullable [] unescape(byte[] text, int from, int to) {
    int i = from;
    while (i < to && text[i] != '\\') {
      i++;
    }
    if (i == to) {
      return null;
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream(to - from);
    out.write(text, from, i - from);
    while (i < to) {
      int c = text[i++];
      if (c == '\\') {
        int escape = text[i++];
        c =
            switch (escape) {
              case 'n' -> '\n';
              case 't' -> '\t';
              case '"', '\\' -> escape;
              default -> (Hex.value(escape) << 4) | Hex.value(text[i++]);
            };
      }
      out.write(c);
    }
    return out.toByteArray();
  }
}
