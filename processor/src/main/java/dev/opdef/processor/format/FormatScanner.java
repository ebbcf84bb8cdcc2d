package dev.opdef.processor.format;

/** Cuts a format's text into words, literals and marks. */
final class FormatScanner {
  /** Ends the reading of a format whose syntax is broken. */
  static final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;
    final int offset;

    SyntaxError(int offset, String message) {
      super(message, null, false, false);
      this.offset = offset;
    }
  }

  private final String text;
  private int offset;

  FormatScanner(String text) {
    this.text = text;
  }

  /** Returns where the next token starts. */
  int offset() {
    while (offset < text.length() && Character.isWhitespace(text.charAt(offset))) {
      offset++;
    }
    return offset;
  }

  boolean atEnd() {
    return offset() == text.length();
  }

  boolean at(char mark) {
    return !atEnd() && text.charAt(offset) == mark;
  }

  boolean accept(char mark) {
    boolean found = at(mark);
    offset += found ? 1 : 0;
    return found;
  }

  void expect(char mark) {
    if (!accept(mark)) {
      throw error("expected '" + mark + "'");
    }
  }

  /** Reads a name, which for a directive may hold hyphens. */
  String word(String what) {
    int start = offset();
    while (offset < text.length() && isWordPart(text.charAt(offset))) {
      offset++;
    }
    if (start == offset) {
      throw error("expected " + what);
    }
    return text.substring(start, offset);
  }

  private static boolean isWordPart(char c) {
    return Character.isLetterOrDigit(c) || c == '_' || c == '-';
  }

  /** Reads what stands between two {@code quote} marks. */
  String quoted(char quote) {
    int start = offset();
    int end = text.indexOf(quote, start + 1);
    if (end < 0) {
      throw error("this " + quote + " is never closed");
    }
    offset = end + 1;
    return text.substring(start + 1, end);
  }

  SyntaxError error(String message) {
    return new SyntaxError(offset(), message);
  }
}
