package dev.opdef.ir.internal;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.Optional;

/**
 * Says, as a suppressed exception, at which op a walk was when its action failed. A stack trace
 * then shows the op, and so does the report of a pass that has crashed.
 */
public final class Visit extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Operation op;

  private Visit(Operation op) {
    super("while visiting '" + op.operationName() + "' at " + op.location(), null, false, false);
    this.op = op;
  }

  /** Adds the op to a failure, unless that knows its place already. */
  public static void note(RuntimeException failure, Operation op) {
    if (!(failure instanceof DiagnosticException) && opOf(failure).isEmpty()) {
      failure.addSuppressed(new Visit(op));
    }
  }

  /** Returns the op that has been noted for a failure. */
  public static Optional<Operation> opOf(Throwable failure) {
    for (Throwable suppressed : failure.getSuppressed()) {
      if (suppressed instanceof Visit visit) {
        return Optional.ofNullable(visit.op);
      }
    }
    return Optional.empty();
  }
}
