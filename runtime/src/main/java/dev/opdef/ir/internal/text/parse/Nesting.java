package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;

/** Counts how deep the parser is in one sort of thing, so that no input can overflow the stack. */
public final class Nesting {
  private final int limit;
  private final Lexer lexer;
  private int depth;
  private int deepest;

  public Nesting(Lexer lexer, int limit) {
    this.limit = limit;
    this.lexer = lexer;
  }

  /** Returns a count for another lexer that starts at the present depth. */
  public Nesting continuedBy(Lexer other) {
    Nesting nesting = new Nesting(other, limit);
    nesting.depth = depth;
    return nesting;
  }

  /** Goes one level deeper, and throws past the limit. */
  public void enter() {
    reach(1, lexer.position());
    depth++;
  }

  /** Undoes {@link #enter}. */
  public void leave() {
    depth--;
  }

  /** Accounts for something of a known height that stands here, such as an alias. */
  void reach(int height, int position) {
    if (depth + height > limit) {
      throw tooDeep(lexer, position);
    }
    deepest = Math.max(deepest, depth + height);
  }

  static DiagnosticException tooDeep(Lexer lexer, int position) {
    return lexer.error(position, Limits.TOO_DEEP);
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
