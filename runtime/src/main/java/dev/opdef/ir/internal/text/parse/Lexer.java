package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.bytes.Words;
import dev.opdef.ir.location.Location;
import java.nio.ByteBuffer;
import java.util.Locale;

/**
 * A cursor over MLIR text. It makes no token objects: it always rests on the first byte of the next
 * token, and callers ask for what they expect there.
 */
public final class Lexer {
  private static final int ESCAPE = 0x1B;

  /** What {@link #peek} returns at the end of the text. */
  public static final int END = -1;

  private static final int MAX_SHARED_LENGTH = 96;
  private static final int MAX_SHARED_NAMES = 1 << 16;

  private final Source source;
  private final byte[] bytes;
  private final ByteBuffer words;
  private final ByteTable<String> names;
  private final int start;
  private int limit;
  private int position;
  private int previousEnd;

  Lexer(Source source, int from, int to) {
    this.source = source;
    this.bytes = source.bytes();
    this.words = Words.view(bytes);
    this.names = new ByteTable<>(bytes);
    this.start = Math.min(Math.max(from, Utf8.byteOrderMarkLength(bytes)), to);
    this.limit = to;
    advanceTo(start);
  }

  /** Returns the whole file, of which positions are offsets. */
  public byte[] bytes() {
    return bytes;
  }

  ByteBuffer words() {
    return words;
  }

  /** Returns the offset of the next token. */
  public int position() {
    return position;
  }

  /** Returns the offset just after the last token read. */
  public int previousEnd() {
    return previousEnd;
  }

  /** Goes back, or ahead, to an offset that {@link #position} has returned. */
  public void reset(int tokenStart) {
    position = tokenStart;
    previousEnd = tokenStart;
    while (previousEnd > start && isSpace(bytes[previousEnd - 1])) {
      previousEnd--;
    }
  }

  /** Takes everything before an offset as read, and moves to the token after it. */
  public void advanceTo(int tokenEnd) {
    previousEnd = tokenEnd;
    byte[] text = bytes;
    int end = limit;
    int i = tokenEnd;
    while (i < end) {
      byte c = text[i];
      if (c > '/') {
        break;
      } else if (isSpace(c)) {
        i++;
      } else if (c == '/' && byteAt(i + 1) == '/') {
        i = endOfLine(i);
      } else {
        break;
      }
    }
    position = i;
  }

  private static boolean isSpace(byte c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == 0;
  }

  int endOfLine(int from) {
    int i = from;
    while (i < limit && bytes[i] != '\n' && bytes[i] != '\r') {
      i++;
    }
    return i;
  }

  /** Makes the text seem to end at an offset, and returns where it ended before. */
  int limitTo(int newLimit) {
    int old = limit;
    limit = newLimit;
    return old;
  }

  int start() {
    return start;
  }

  int limit() {
    return limit;
  }

  /** Returns the byte at an offset, from 0 to 255, or {@link #END}. */
  public int byteAt(int offset) {
    return offset < limit ? bytes[offset] & 0xFF : END;
  }

  /** Returns the first byte of the next token, or {@link #END}. */
  public int peek() {
    return byteAt(position);
  }

  /** Returns whether no token is left. */
  public boolean atEnd() {
    return position >= limit;
  }

  /** Returns whether the next token is the first on its line. */
  public boolean atLineStart() {
    int i = position;
    while (i > start && (bytes[i - 1] == ' ' || bytes[i - 1] == '\t')) {
      i--;
    }
    return i == start || bytes[i - 1] == '\n' || bytes[i - 1] == '\r';
  }

  /** Returns whether a one-character mark is next, and not as the start of a longer one. */
  public boolean at(char mark) {
    return peek() == mark
        && !(mark == '-' && byteAt(position + 1) == '>')
        && !(mark == '{' && matches(position, "{-#"));
  }

  /** Reads a one-character mark if it is next. */
  public boolean accept(char mark) {
    if (!at(mark)) {
      return false;
    }
    advanceTo(position + 1);
    return true;
  }

  /** Reads a one-character mark, or throws an error with the message. */
  public void expect(char mark, String message) {
    if (!accept(mark)) {
      throw wrongToken(message);
    }
  }

  /** Returns whether a punctuation mark or a whole keyword is next. */
  public boolean at(String token) {
    int length = token.length();
    char first = token.charAt(0);
    if (Names.startsKeyword(first)) {
      return matches(position, token) && !Names.continuesKeyword(byteAt(position + length));
    }
    return length == 1 ? at(first) : matches(position, token);
  }

  /** Reads a punctuation mark or a whole keyword if it is next. */
  public boolean accept(String token) {
    if (!at(token)) {
      return false;
    }
    advanceTo(position + token.length());
    return true;
  }

  /** Reads a punctuation mark or a whole keyword, or throws an error with the message. */
  public void expect(String token, String message) {
    if (!accept(token)) {
      throw wrongToken(message);
    }
  }

  boolean matches(int offset, String text) {
    int length = text.length();
    if (length > limit - offset) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (bytes[offset + i] != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a keyword is next. */
  public boolean atKeyword() {
    return Names.startsKeyword(peek());
  }

  /** Returns where the keyword that is next ends, which is {@link #position} if there is none. */
  public int keywordEnd() {
    return atKeyword() ? endOfKeyword(position) : position;
  }

  int endOfKeyword(int from) {
    int i = from;
    while (i < limit && Names.continuesKeyword(bytes[i])) {
      i++;
    }
    return i;
  }

  /** Returns the keyword that is next, or the empty string. */
  public String peekKeyword() {
    return atKeyword() ? text(position, endOfKeyword(position)) : "";
  }

  /** Reads a keyword, or throws an error with the message. */
  public String keyword(String message) {
    if (!atKeyword()) {
      throw error(position, message);
    }
    int end = endOfKeyword(position);
    String keyword = text(position, end);
    advanceTo(end);
    return keyword;
  }

  /**
   * Reads the name that is next, after its {@code %}, {@code ^}, {@code #} or {@code !}, and
   * returns the offset where it ends. A {@link ByteTable} can look the range up with no allocation.
   */
  public int sigilName() {
    int end = endOfSigilName(position);
    if (end == position + 1) {
      throw error(
          position,
          switch (peek()) {
            case '%' -> "invalid SSA name";
            case '^' -> "invalid block name";
            case '!' -> "invalid type identifier";
            default -> "invalid attribute name";
          });
    }
    advanceTo(end);
    return end;
  }

  int endOfSigilName(int sigil) {
    int i = sigil + 1;
    if (Names.isDigit(byteAt(i))) {
      return endOfDigits(i);
    }
    while (i < limit && Names.continuesSuffix(bytes[i])) {
      i++;
    }
    return i;
  }

  int endOfDigits(int from) {
    int i = from;
    while (i < limit && Names.isDigit(bytes[i])) {
      i++;
    }
    return i;
  }

  /** Returns the text of a range. Short texts that were seen before are the same object. */
  public String text(int from, int to) {
    if (to - from > MAX_SHARED_LENGTH) {
      return Utf8.decode(bytes, from, to);
    }
    String text = names.get(from, to);
    if (text == null) {
      text = Utf8.decode(bytes, from, to);
      if (names.size() < MAX_SHARED_NAMES) {
        names.put(from, to, text);
      }
    }
    return text;
  }

  /** Reads a quoted string, and returns its text with the escapes undone. */
  public String string() {
    int from = position + 1;
    int to = skipString();
    byte[] unescaped = StringLiterals.unescape(bytes, from, to);
    return unescaped == null ? text(from, to) : Utf8.decode(unescaped, 0, unescaped.length);
  }

  /** Reads a quoted string, and returns the offset of its closing quote. */
  public int skipString() {
    if (peek() != '"') {
      throw error(position, "expected string");
    }
    int close = closingQuote(position);
    if (close - position > MAX_SHARED_LENGTH) {
      source.noteUnbroken(position, close);
    }
    advanceTo(close + 1);
    return close;
  }

  int closingQuote(int open) {
    int stop = StringLiterals.end(bytes, words, open + 1, limit);
    if (byteAt(stop) != '"') {
      throw error(
          stop,
          byteAt(stop) == '\\'
              ? "unknown escape in string literal"
              : "expected '\"' in string literal");
    }
    return stop;
  }

  /** Returns the file, line and column of an offset. */
  public Location location(int offset) {
    return source.location(offset);
  }

  /** Returns an error at an offset. One at the end of the text stands just after the last token. */
  public DiagnosticException error(int offset, String message) {
    int place = offset == position && atEnd() ? previousEnd : offset;
    return new DiagnosticException(Diagnostic.error(location(place), message));
  }

  /** Returns an error at an offset, with a note at another. */
  public DiagnosticException error(int offset, String message, int noteOffset, String note) {
    return new DiagnosticException(
        Diagnostic.error(location(offset), message).withNote(location(noteOffset), note));
  }

  /** Returns the error for something missing. As in MLIR, it stands just after the last token. */
  public DiagnosticException wrongToken(String message) {
    int c = peek();
    if (c != END && !Names.continuesSuffix(c) && "\"#%^!@(){}[]<>:,=+*?|/".indexOf(c) < 0) {
      return error(position, "unexpected character" + causeOf(c));
    }
    return error(previousEnd > start ? previousEnd : position, message);
  }

  /** Names what an excerpt of the line cannot show. */
  private static String causeOf(int c) {
    if (c == ESCAPE) {
      return ": an escape code, as a terminal's colours leave in copied text";
    }
    return c >= 0 && c < ' ' ? String.format(Locale.ROOT, ": the control code 0x%02X", c) : "";
  }
}
