package dev.opdef.ir.eval;

import dev.opdef.ir.eval.EvaluationException.Reason;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Data that cannot be evaluated. A run locates it at the op; to other callers it is a bad argument.
 */
public final class Refusal extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Reason reason;

  Refusal(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  /**
   * Returns what a meaning throws for a case that it does not cover. The reason is a {@link
   * String#format} pattern.
   */
  public static Refusal noMeaning(String reason, @Nullable Object... arguments) {
    return new Refusal(Reason.NO_MEANING, String.format(Locale.ROOT, reason, arguments));
  }

  /** Returns what a meaning throws for IR that lacks something, such as the data of a constant. */
  public static Refusal invalid(String reason, @Nullable Object... arguments) {
    return new Refusal(Reason.INVALID, String.format(Locale.ROOT, reason, arguments));
  }

  Reason reason() {
    return reason;
  }
}
