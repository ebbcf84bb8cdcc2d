package dev.opdef.tools;

/** Says why TableGen's records cannot be had or cannot be imported. */
public final class OdsException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates an exception whose message starts with the file, if one is at fault. */
  public OdsException(String message) {
    super(message);
  }
}
