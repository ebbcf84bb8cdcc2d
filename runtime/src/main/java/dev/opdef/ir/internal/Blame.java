package dev.opdef.ir.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.family.StaleJarError;
import dev.opdef.ir.location.Location;

/** Turns whatever an op's own code throws into an error that says which op it was. */
public final class Blame {
  private Blame() {}

  /**
   * Returns the error to throw in place of {@code failure}.
   *
   * @param part the op's code that was running, such as "verifier"
   */
  public static DiagnosticException on(
      String opName, Location location, String part, RuntimeException failure) {
    if (failure.getCause() instanceof StaleJarError) {
      // The op only holds the one that cannot be loaded.
      throw failure;
    }
    String subject = "'" + opName + "' op ";
    if (failure instanceof DiagnosticException refusal) {
      // A type's factory refuses its parameters without knowing for which op it was called.
      Diagnostic first = refusal.diagnostics().get(0);
      boolean placed = first.location() != Location.UNKNOWN || first.message().contains("' op ");
      return placed
          ? refusal
          : new DiagnosticException(Diagnostic.error(location, subject + first.message()));
    }
    Diagnostic error = crash(location, subject + "made its " + part, failure);
    DiagnosticException blamed = new DiagnosticException(error);
    blamed.addSuppressed(failure);
    return blamed;
  }

  /** Returns the error for a pass or a rule that has thrown while it was at an op. */
  public static Diagnostic onPass(String pass, Operation op, Throwable failure) {
    if (failure instanceof RuntimeException stale && failure.getCause() instanceof StaleJarError) {
      throw stale;
    }
    return crash(op.location(), "'" + op.operationName() + "' op made " + pass, failure);
  }

  private static Diagnostic crash(Location location, String opening, Throwable failure) {
    return withThrower(Diagnostic.error(location, opening + " fail: " + failure), failure);
  }

  /** Adds a note with the line of a dialect's code that has thrown. */
  public static Diagnostic withThrower(Diagnostic error, Throwable failure) {
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (!frame.getClassName().matches("(java|jdk|dev\\.opdef\\.ir)\\..*")) {
        return error.withNote(error.location(), "thrown in " + frame);
      }
    }
    return error;
  }
}
