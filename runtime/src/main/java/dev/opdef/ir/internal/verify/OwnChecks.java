package dev.opdef.ir.internal.verify;

import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.location.Location;

/** Runs the checks that an op's declaration gives, so that any failure names the op. */
final class OwnChecks {
  private OwnChecks() {}

  static void verify(AbstractOperation op) {
    try {
      op.definition().behavior().verify(op, Diagnostics.of(op));
    } catch (RuntimeException e) {
      throw blame(op, e);
    }
  }

  static void verifyRegions(AbstractOperation op) {
    try {
      op.definition().behavior().verifyRegions(op, Diagnostics.of(op));
    } catch (RuntimeException e) {
      throw blame(op, e);
    }
  }

  static void verifySymbolUses(AbstractOperation op, Symbols symbols) {
    try {
      op.definition().behavior().verifySymbolUses(op, symbols, Diagnostics.of(op));
    } catch (RuntimeException e) {
      throw blame(op, e);
    }
  }

  private static DiagnosticException blame(Operation op, RuntimeException failure) {
    String subject = "'" + op.operationName() + "' op ";
    if (failure instanceof DiagnosticException refusal) {
      // A type's factory refuses its parameters without knowing for which op it was called.
      Diagnostic first = refusal.diagnostics().get(0);
      boolean placed = first.location() != Location.UNKNOWN || first.message().startsWith("'");
      return placed
          ? refusal
          : new DiagnosticException(Diagnostic.error(op.location(), subject + first.message()));
    }
    Diagnostic error =
        Diagnostic.error(op.location(), subject + "made its verifier fail with " + failure);
    StackTraceElement[] trace = failure.getStackTrace();
    for (StackTraceElement frame : trace) {
      if (!frame.getClassName().matches("(java|jdk|dev\\.opdef\\.ir)\\..*")) {
        error = error.withNote(op.location(), "thrown in " + frame);
        break;
      }
    }
    DiagnosticException blamed = new DiagnosticException(error);
    blamed.addSuppressed(failure);
    return blamed;
  }
}
