package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.internal.bytes.Words;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what short bracketed texts were parsed to, so that the next occurrence costs one scan
 * and yields the same object.
 *
 * <p>The scan for the closing bracket may be naive: a text is only remembered when the real parser
 * stopped exactly there.
 *
 * @param <V> what the texts are parsed to
 */
final class TextCache<V> {
  /** Stands for the end of a text that is not worth looking up. */
  static final int NONE = -1;

  private static final int MAX_LENGTH = 400;
  private static final int MAX_ENTRIES = 1 << 15;

  private final Lexer lexer;
  private ByteTable<V> table;

  TextCache(Lexer lexer) {
    this.lexer = lexer;
    this.table = new ByteTable<>(lexer.bytes());
  }

  /** Returns the offset after the bracket that closes the one at {@code from}, or {@link #NONE}. */
  int endOfBrackets(int from, char open, char close) {
    if (lexer.byteAt(from) != open) {
      return NONE;
    }
    ByteBuffer words = lexer.words();
    int lastWord = from + Math.min(lexer.limit() - from - Long.BYTES, MAX_LENGTH);
    int depth = 0;
    for (int i = from; i <= lastWord; i += Long.BYTES) {
      long word = words.getLong(i);
      long openers = Words.equalTo(word, open);
      for (long rest = openers | Words.equalTo(word, close); rest != 0; rest &= rest - 1) {
        depth += (Long.lowestOneBit(rest) & openers) != 0 ? 1 : -1;
        if (depth == 0) {
          return i + Words.first(rest) + 1;
        }
      }
    }
    return NONE;
  }

  /**
   * Reads the text up to {@code end} and returns its value if it is known, and else returns null.
   */
  @Nullable V take(int end) {
    V known = end == NONE ? null : table.get(lexer.position(), end);
    if (known != null) {
      lexer.advanceTo(end);
    }
    return known;
  }

  /** Remembers a value that was just parsed, if the parser stopped at {@code end}. */
  void remember(int start, int end, V value) {
    if (lexer.previousEnd() == end) {
      if (table.size() == MAX_ENTRIES) {
        // What was read lately is the likeliest to come again.
        table = new ByteTable<>(lexer.bytes());
      }
      table.put(start, end, value);
    }
  }
}
