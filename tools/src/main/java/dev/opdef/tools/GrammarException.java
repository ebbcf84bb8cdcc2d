package dev.opdef.tools;

/** Says what is wrong with a grammar, and where in it. */
public final class GrammarException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates an exception whose message starts with the place, if that is known. */
  public GrammarException(String message) {
    super(message);
  }
}
