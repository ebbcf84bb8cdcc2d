package dev.opdef.spirv.internal.requirement;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Severity;
import java.util.List;
import java.util.function.Consumer;

/** Diagnostics that are gathered first, and reported together. */
public final class Findings {
  private Findings() {}

  /** Passes on the warnings, and then throws the errors if there are any. */
  public static void deliver(List<Diagnostic> findings, Consumer<Diagnostic> warnings) {
    findings.stream().filter(each -> each.severity() != Severity.ERROR).forEach(warnings);
    List<Diagnostic> errors =
        findings.stream().filter(each -> each.severity() == Severity.ERROR).toList();
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  /** Returns an error or a warning that starts with the name of its op. */
  public static Diagnostic at(Operation op, boolean isError, String message) {
    String text = "'" + op.operationName() + "' op " + message;
    return isError
        ? Diagnostic.error(op.location(), text)
        : Diagnostic.warning(op.location(), text);
  }
}
