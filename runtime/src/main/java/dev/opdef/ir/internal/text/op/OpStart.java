package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.text.parse.Lexer;

/**
 * Tells whether the next line starts another op or block. Ops have no closing mark, so one that
 * ends in something optional must not take the start of the next for it.
 */
final class OpStart {
  private OpStart() {}

  static boolean isNext(Lexer lexer, OpNames names, String defaultDialect) {
    if (!lexer.atLineStart() || continuesList(lexer)) {
      return false;
    }
    if (lexer.atKeyword()) {
      return names.peekCustom(lexer.keywordEnd(), defaultDialect) != null;
    }
    int start = lexer.position();
    int previousEnd = lexer.previousEnd();
    boolean starts =
        switch (lexer.peek()) {
          case '%' -> skipResults(lexer) && lexer.at('=');
          case '"' -> lexer.skipString() > start && lexer.at('(');
          case '^' -> skipLabel(lexer) && lexer.at(':');
          default -> false;
        };
    lexer.advanceTo(previousEnd);
    return starts;
  }

  private static boolean continuesList(Lexer lexer) {
    int end = lexer.previousEnd();
    return end > 0 && "(,[".indexOf(lexer.byteAt(end - 1)) >= 0;
  }

  private static boolean skipResults(Lexer lexer) {
    do {
      if (!lexer.at('%')) {
        return false;
      }
      lexer.sigilName();
      if (lexer.accept(':')) {
        int end = lexer.position();
        while (Names.isDigit(lexer.byteAt(end))) {
          end++;
        }
        lexer.advanceTo(end);
      }
    } while (lexer.accept(','));
    return true;
  }

  private static boolean skipLabel(Lexer lexer) {
    lexer.sigilName();
    for (int depth = 0; lexer.at('(') || depth > 0; ) {
      if (lexer.atEnd()) {
        return false;
      }
      if (lexer.at('"')) {
        lexer.skipString();
      } else {
        depth += lexer.at('(') ? 1 : lexer.at(')') ? -1 : 0;
        lexer.advanceTo(lexer.position() + 1);
      }
    }
    return true;
  }
}
