package dev.opdef.ir.eval;

import dev.opdef.ir.eval.EvaluationException.Reason;

/**
 * Data that cannot be evaluated. A run locates it at the op; to other callers it is a bad argument.
 */
final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Reason reason;

  Refusal(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  Reason reason() {
    return reason;
  }
}
