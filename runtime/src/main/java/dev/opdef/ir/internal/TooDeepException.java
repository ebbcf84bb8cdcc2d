package dev.opdef.ir.internal;

/** Refuses a value that would nest past the limit. The parser blames the input for it. */
public final class TooDeepException extends IllegalArgumentException {
  TooDeepException() {
    super(Limits.TOO_DEEP);
  }
}
