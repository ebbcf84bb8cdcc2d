package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each dialect has a folder of samples: a program as it was written, both forms in which MLIR
 * prints it, and cases that are refused, each with a part of its message.
 */
class SampleFilesTest {
  private static final Context CONTEXT = Context.withInstalledDialects();
  private static final PrintOptions GENERIC = PrintOptions.DEFAULT.withGeneric(true);

  static Stream<String> dialects() {
    return Stream.of("arith", "cf", "math", "memref", "scf", "tensor");
  }

  static Stream<String> refused() {

    return dialects().flatMap(dialect -> Samples.chunks(dialect + "/refused.mlir"));
  }

  @ParameterizedTest
  @MethodSource("dialects")
  void printsBothFormsFromAnyForm(String dialect) {
    for (String input : List.of("written", "custom", "generic")) {
      Operation module = CONTEXT.parse(sample(dialect, input));

      assertThat(PrintOptions.DEFAULT.text(module).strip()).isEqualTo(sample(dialect, "custom"));
      assertThat(GENERIC.text(module).strip()).isEqualTo(sample(dialect, "generic"));
    }
  }

  @ParameterizedTest
  @MethodSource("refused")
  void refuses(String input) {
    String expected = input.lines().findFirst().orElseThrow().replace("// refused: ", "");

    DiagnosticException refusal =
        assertThrows(DiagnosticException.class, () -> CONTEXT.parse(input));

    assertThat(refusal.diagnostics().get(0).message()).contains(expected);
  }

  @Test
  void everyOpHasAnExampleThatHolds() {
    ExampleChecker.requireWorked();
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("dialects")
  void mlirPrintsTheSame(String dialect) throws Exception {
    String input = sample(dialect, "written");

    assertThat(Mlir.opt(input, "--mlir-print-op-generic=false"))
        .isEqualTo(new Mlir.Outcome(0, sample(dialect, "custom")));
    assertThat(Mlir.opt(input, "--mlir-print-op-generic"))
        .isEqualTo(new Mlir.Outcome(0, sample(dialect, "generic")));
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("refused")
  void mlirRefusesToo(String input) throws Exception {
    assertThat(Mlir.opt(input, "--mlir-print-op-on-diagnostic=false").status()).isNotEqualTo(0);
  }

  private static String sample(String dialect, String name) {
    return Samples.text(dialect + "/" + name + ".mlir");
  }
}
