package dev.opdef.processor.read;

/** A declaration names a type that does not exist, or not yet: another processor may write it. */
public final class MissingTypeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  MissingTypeException(String where) {
    super(where, null, false, false);
  }
}
