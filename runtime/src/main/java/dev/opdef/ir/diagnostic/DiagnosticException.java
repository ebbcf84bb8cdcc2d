package dev.opdef.ir.diagnostic;

import java.util.List;

/** Says that input is refused. It has no stack trace, since the fault is not in the program. */
public class DiagnosticException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Diagnostic> diagnostics;

  /** Creates the exception for one diagnostic. */
  public DiagnosticException(Diagnostic diagnostic) {
    this(List.of(diagnostic));
  }

  /** Creates the exception for one diagnostic or more. Its message has a line for each. */
  public DiagnosticException(List<Diagnostic> diagnostics) {
    super(describe(diagnostics), null, true, false);
    this.diagnostics = List.copyOf(diagnostics);
  }

  private static String describe(List<Diagnostic> diagnostics) {
    if (diagnostics.isEmpty()) {
      throw new IllegalArgumentException("expected at least one diagnostic");
    }
    StringBuilder text = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      text.append(text.isEmpty() ? "" : "\n").append(diagnostic);
    }
    return text.toString();
  }

  /** Returns what is wrong, in the order found. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }
}
