package dev.opdef.ir.internal.text.parse;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the alias definitions and resource sections that stand later in the text. Locations and
 * blobs are used before they are defined; reading them on demand keeps attributes immutable and
 * leaves nothing to patch. The scan happens at most once, and only for text that needs it.
 */
final class Lookahead {
  private final Lexer lexer;
  private final int end;
  private final ByteTable<Integer> definitions;
  private final List<Integer> sections = new ArrayList<>();
  private boolean scanned;

  Lookahead(Lexer lexer) {
    this.lexer = lexer;
    this.end = lexer.limit();
    this.definitions = new ByteTable<>(lexer.bytes());
  }

  /** Returns where the text ends, whatever limit the lexer has for now. */
  int end() {
    return end;
  }

  /** Returns the offset of the definition of an alias, named with its sigil, or -1. */
  int definitionOf(int from, int to) {
    scan();
    Integer offset = definitions.get(from, to);
    return offset == null ? -1 : offset;
  }

  /** Returns the offsets of the resource sections. */
  List<Integer> sections() {
    scan();
    return sections;
  }

  private void scan() {
    if (scanned) {
      return;
    }
    scanned = true;
    int resume = lexer.position();
    int limit = lexer.limitTo(end);
    byte[] text = lexer.bytes();
    int i = resume;
    while (i < end) {
      byte c = text[i];
      if (c > '/') {
        i++;
      } else if (c == '"') {
        i = StringLiterals.end(text, lexer.words(), i + 1, end) + 1;
      } else if (c == '/' && lexer.byteAt(i + 1) == '/') {
        i = lexer.endOfLine(i);
      } else {
        i = c == '#' || c == '!' ? noteSigil(i) : i + 1;
      }
    }
    lexer.limitTo(limit);
    lexer.reset(resume);
  }

  private int noteSigil(int sigil) {
    if (sigil >= 2 && lexer.matches(sigil - 2, "{-#")) {
      sections.add(sigil - 2);
      return sigil + 1;
    }
    int nameEnd = lexer.endOfSigilName(sigil);
    lexer.advanceTo(nameEnd);
    if (lexer.peek() == '=' && definitions.get(sigil, nameEnd) == null) {
      definitions.put(sigil, nameEnd, sigil);
    }
    return nameEnd;
  }
}
