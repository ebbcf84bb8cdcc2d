package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;

/** Counts how deep the parser is, so that no input can overflow the stack, now or when printed. */
final class Nesting {
  private final Lexer lexer;
  private int depth;
  private int deepest;

  Nesting(Lexer lexer) {
    this.lexer = lexer;
  }

  void enter() {
    reach(1, lexer.position());
    depth++;
  }

  void leave() {
    depth--;
  }

  /** Accounts for something of a known height that stands here, such as an alias. */
  void reach(int height, int position) {
    if (depth + height > Limits.MAX_NESTING) {
      throw tooDeep(lexer, position);
    }
    deepest = Math.max(deepest, depth + height);
  }

  static DiagnosticException tooDeep(Lexer lexer, int position) {
    return lexer.error(position, "nesting is limited to " + Limits.MAX_NESTING + " levels");
  }

  /** Starts to measure the height of what is read next, and returns a token for {@link #height}. */
  int startMeasuring() {
    int outer = deepest;
    deepest = depth;
    return outer;
  }

  int height(int token) {
    int height = deepest - depth;
    deepest = token;
    return height;
  }
}
