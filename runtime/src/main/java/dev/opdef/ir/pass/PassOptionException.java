package dev.opdef.ir.pass;

/** Says that a pass was called wrongly, whatever the IR may be. */
public final class PassOptionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** Creates the exception, with a message for the person who gave the options. */
  public PassOptionException(String message) {
    super(message);
  }
}
