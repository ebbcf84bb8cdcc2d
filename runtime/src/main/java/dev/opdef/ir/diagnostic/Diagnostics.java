package dev.opdef.ir.diagnostic;

import dev.opdef.ir.Operation;
import dev.opdef.ir.location.Location;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How a verifier says what is wrong. The first error ends the check of that op or value. */
public final class Diagnostics {
  private final @Nullable Operation op;

  private Diagnostics(@Nullable Operation op) {
    this.op = op;
  }

  /** Returns diagnostics that stand at {@code op} and start with its name. */
  public static Diagnostics of(Operation op) {
    return new Diagnostics(op);
  }

  /** Returns diagnostics without a place, for a type or an attribute. */
  public static Diagnostics unlocated() {
    return new Diagnostics(null);
  }

  /**
   * Reports an error by throwing it. It never returns: the return type lets a caller write {@code
   * throw out.error(...)} where the compiler needs to see that.
   */
  public DiagnosticException error(String message) {
    throw new DiagnosticException(
        op == null
            ? Diagnostic.error(Location.UNKNOWN, message)
            : Diagnostic.error(op.location(), "'" + op.operationName() + "' op " + message));
  }

  /** Reports an error unless {@code holds}. Each {@code %s} in the message takes an argument. */
  public void require(boolean holds, String message, Object... arguments) {
    if (!holds) {
      throw error(String.format(Locale.ROOT, message, arguments));
    }
  }
}
