package dev.opdef.ir.internal;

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
    Diagnostic error =
        Diagnostic.error(location, subject + "made its " + part + " fail: " + failure);
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (!frame.getClassName().matches("(java|jdk|dev\\.opdef\\.ir)\\..*")) {
        error = error.withNote(location, "thrown in " + frame);
        break;
      }
    }
    DiagnosticException blamed = new DiagnosticException(error);
    blamed.addSuppressed(failure);
    return blamed;
  }
}
