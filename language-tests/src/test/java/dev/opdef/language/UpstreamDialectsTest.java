package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ops of cf, arith, memref and tensor, declared with formats alone, behave as MLIR's own. */
class UpstreamDialectsTest {
  private static final Context CONTEXT = Context.withInstalledDialects();
  private static final String CUSTOM = Sources.resource("upstream/valid.custom.mlir");
  private static final String GENERIC = Sources.resource("upstream/valid.generic.mlir");

  private record Outcome(int status, String text) {}

  @ParameterizedTest
  @ValueSource(strings = {"valid.mlir", "valid.custom.mlir", "valid.generic.mlir"})
  void printsTheCustomForm(String input) {
    Operation module = CONTEXT.parse(Sources.resource("upstream/" + input));
    assertThat(PrintOptions.DEFAULT.text(module).strip()).isEqualTo(CUSTOM.strip());
  }

  @ParameterizedTest
  @ValueSource(strings = {"valid.mlir", "valid.generic.mlir"})
  void printsTheGenericForm(String input) {
    Operation module = CONTEXT.parse(Sources.resource("upstream/" + input));
    assertThat(PrintOptions.DEFAULT.withGeneric(true).text(module).strip())
        .isEqualTo(GENERIC.strip());
  }

  static Stream<String> invalid() {
    return Pattern.compile("// -----\\s*").splitAsStream(Sources.resource("upstream/invalid.mlir"));
  }

  private static String expectedMessage(String input) {
    return input.lines().findFirst().orElseThrow().replace("// refused: ", "");
  }

  @ParameterizedTest
  @MethodSource("invalid")
  void refuses(String input) {
    DiagnosticException refusal =
        assertThrows(DiagnosticException.class, () -> CONTEXT.parse(input));
    assertThat(refusal.diagnostics().get(0).message()).contains(expectedMessage(input));
  }

  @Test
  @Tag("native")
  void mlirPrintsTheSame() throws Exception {
    String input = Sources.resource("upstream/valid.mlir");
    assertThat(mlirOpt(input, "--mlir-print-op-generic=false"))
        .isEqualTo(new Outcome(0, CUSTOM.strip()));
    assertThat(mlirOpt(input, "--mlir-print-op-generic"))
        .isEqualTo(new Outcome(0, GENERIC.strip()));
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("invalid")
  void mlirRefusesToo(String input) throws Exception {
    Outcome outcome = mlirOpt(input, "--mlir-print-op-on-diagnostic=false");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.text().lines().findFirst().orElseThrow()).contains(expectedMessage(input));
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
