package dev.opdef.ir.internal.family;

/**
 * Says that a family has changed in a way that its heir cannot follow. As an error, it leaves the
 * initializer of the heir's class unwrapped.
 */
public final class StaleJarError extends IncompatibleClassChangeError {
  private static final long serialVersionUID = 1;

  StaleJarError(String message) {
    super(message);
  }
}
