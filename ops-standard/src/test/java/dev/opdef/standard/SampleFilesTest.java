package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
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

  private record Outcome(int status, String text) {}

  static Stream<String> dialects() {
    return Stream.of("arith", "cf", "math", "memref", "scf", "tensor");
  }

  static Stream<String> refused() {
    Pattern marker = Pattern.compile("// -----\\s*");
    return dialects().flatMap(dialect -> marker.splitAsStream(sample(dialect, "refused")));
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
    ExampleChecker.Report report = ExampleChecker.of(CONTEXT).check(List.of());

    assertThat(report.failures()).isEmpty();
    assertThat(report.withoutExample()).isEmpty();
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("dialects")
  void mlirPrintsTheSame(String dialect) throws Exception {
    String input = sample(dialect, "written");

    assertThat(mlirOpt(input, "--mlir-print-op-generic=false"))
        .isEqualTo(new Outcome(0, sample(dialect, "custom")));
    assertThat(mlirOpt(input, "--mlir-print-op-generic"))
        .isEqualTo(new Outcome(0, sample(dialect, "generic")));
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("refused")
  void mlirRefusesToo(String input) throws Exception {
    assertThat(mlirOpt(input, "--mlir-print-op-on-diagnostic=false").status()).isNotEqualTo(0);
  }

  private static String sample(String dialect, String name) {
    String path = dialect + "/" + name + ".mlir";
    try (InputStream in =
        Objects.requireNonNull(SampleFilesTest.class.getResourceAsStream(path), path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Outcome mlirOpt(String input, String flag)
      throws IOException, InterruptedException {
    Process process = new ProcessBuilder("mlir-opt", flag).redirectErrorStream(true).start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(StandardCharsets.UTF_8));
    }
    String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Outcome(process.waitFor(), text.strip());
  }
}
