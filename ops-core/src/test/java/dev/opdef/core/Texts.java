package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.List;

/** Reads text with the core dialects, keeping the ops of any other. */
final class Texts {
  static final Context CONTEXT = Context.withInstalledDialects();

  private Texts() {}

  static Operation parse(String text) {
    return CONTEXT.parse(text, ParseOptions.DEFAULT.withUnregistered(true));
  }

  /** Returns the message of the one error in a text. */
  static String error(String text) {
    List<Diagnostic> errors =
        assertThrows(DiagnosticException.class, () -> parse(text)).diagnostics();
    assertThat(errors).hasSize(1);
    return errors.get(0).message();
  }
}
