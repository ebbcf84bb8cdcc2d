package dev.opdef.cli.grammar;

/** Says what is wrong with a grammar, and where in it. */
public final class GrammarException extends RuntimeException {
  private static final long serialVersionUID = 1;

  GrammarException(String message) {
    super(message);
  }
}
