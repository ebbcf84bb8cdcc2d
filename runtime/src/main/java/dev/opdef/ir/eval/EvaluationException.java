package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.Arrays;

/** Ends a run that cannot go on. Its one diagnostic stands at the op, with the calls as notes. */
public final class EvaluationException extends DiagnosticException {
  private static final long serialVersionUID = 1;

  /** Why a run ended. */
  public enum Reason {
    /** An op has no result for its operands. */
    UNDEFINED,
    /** An op has no meaning, or none for such operands. */
    NO_MEANING,
    /** The arguments or the IR are not valid, or data is missing. */
    INVALID,
    /** The run took too many steps, calls or bytes, or its thread was interrupted. */
    LIMIT,
    /** A meaning threw, or gave a result of the wrong type. What it threw is kept as suppressed. */
    FAULTY_MEANING
  }

  private final Reason reason;

  EvaluationException(Reason reason, Diagnostic diagnostic) {
    super(diagnostic);
    this.reason = reason;
  }

  EvaluationException(Reason reason, Operation op, String message) {
    this(reason, Diagnostic.error(op.location(), "'" + op.operationName() + "' op " + message));
  }

  /** Returns why the run ended. */
  public Reason reason() {
    return reason;
  }

  EvaluationException calledFrom(Operation call) {
    EvaluationException noted =
        new EvaluationException(
            reason, diagnostics().get(0).withNote(call.location(), "called from here"));
    Arrays.stream(getSuppressed()).forEach(noted::addSuppressed);
    return noted;
  }
}
