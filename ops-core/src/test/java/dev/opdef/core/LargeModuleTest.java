package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.FileLocation;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** A module that is large enough for its functions to be verified in parallel. */
class LargeModuleTest {
  private static final int FUNCTIONS = 100;
  private static final int CALLS = 600;

  /** Returns the lines of the errors. Each function takes one line, and ends as it is told. */
  private static List<Integer> errorLines(IntFunction<String> ending) {
    StringBuilder text = new StringBuilder();
    for (int line = 1; line <= FUNCTIONS; line++) {
      text.append("func.func @f").append(line).append("(%x: i1) { ");
      text.append("call @f1(%x) : (i1) -> () ".repeat(CALLS));
      text.append(ending.apply(line)).append(" }\n");
    }
    Context context = Context.withInstalledDialects();
    return assertThrows(DiagnosticException.class, () -> context.parse(text.toString()))
        .diagnostics()
        .stream()
        .map(error -> ((FileLocation) error.location()).line())
        .toList();
  }

  @Test
  void reportsErrorsInTheOrderOfTheText() {
    assertThat(errorLines(line -> line % 33 == 1 ? "return %x : i1" : "return"))
        .containsExactly(1, 34, 67, 100)
        .inOrder();
  }

  @Test
  void checksTheSymbolsThatAnyFunctionUses() {
    assertThat(errorLines(line -> line == 77 ? "call @missing() : () -> () return" : "return"))
        .containsExactly(77);
  }
}
