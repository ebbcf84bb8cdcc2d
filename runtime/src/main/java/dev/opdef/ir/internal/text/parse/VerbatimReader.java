package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.internal.bytes.Utf8;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies the body of a type or attribute without knowing its syntax. What refers to the rest of the
 * file cannot be copied: an alias is written out, and a distinct attribute or a resource is read.
 */
final class VerbatimReader {
  private static final List<String> BOUND_TO_FILE = List.of("distinct[", "dense_resource<");

  private final TextParser parser;
  private final Lexer lexer;
  private final AliasDefinitions aliases;
  private final List<Object> pieces = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  /** Where the bytes start that are not in {@link #text} yet. */
  private int copied;

  VerbatimReader(TextParser parser, Lexer lexer, AliasDefinitions aliases) {
    this.parser = parser;
    this.lexer = lexer;
    this.aliases = aliases;
  }

  static boolean isBoundToFile(String text) {
    return BOUND_TO_FILE.stream().anyMatch(text::contains);
  }

  /** Reads up to an offset, and returns strings with the types and attributes between them. */
  List<Object> readTo(int end) {
    copied = Math.min(lexer.position(), end);
    int i = copied;
    while (i < end) {
      i = skipToken(i);
    }
    copyTo(end);
    endText();
    if (end > lexer.previousEnd()) {
      lexer.advanceTo(end);
    }
    return pieces;
  }

  private int skipToken(int start) {
    int first = lexer.byteAt(start);
    if (first == '"') {
      return lexer.closingQuote(start) + 1;
    }
    if (first == '/' && lexer.byteAt(start + 1) == '/') {
      // A comment would swallow what follows it in another layout.
      copyTo(start);
      copied = lexer.endOfLine(start);
      return copied;
    }
    if (first == '#' || first == '!') {
      return skipName(start, lexer.endOfSigilName(start));
    }
    if (BOUND_TO_FILE.stream().anyMatch(opening -> lexer.matches(start, opening))) {
      copyTo(start);
      lexer.reset(start);
      add(parser.attribute());
      copied = lexer.previousEnd();
      return copied;
    }
    return Math.max(lexer.endOfKeyword(start), start + 1);
  }

  private int skipName(int start, int end) {
    String name = lexer.text(start, end);
    if (name.length() > 1 && name.indexOf('.') < 0 && lexer.byteAt(end) != '<') {
      copyTo(start);
      Object value = aliases.resolve(start, end);
      String spelled = value.toString();
      // The comparisons of an integer set would count as brackets.
      if (isBoundToFile(spelled) || spelled.contains(">=")) {
        add(value);
      } else {
        text.append(spelled);
      }
      copied = end;
    }
    return end;
  }

  private void copyTo(int end) {
    text.append(Utf8.decode(lexer.bytes(), copied, end).replace("\r\n", "\n"));
    copied = end;
  }

  private void add(Object value) {
    endText();
    pieces.add(value);
  }

  private void endText() {
    if (!text.isEmpty()) {
      pieces.add(text.toString());
      text.setLength(0);
    }
  }
}
