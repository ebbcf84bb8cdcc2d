package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RandomProgramsTest {
  private static final int PROGRAMS = 300;
  private static final String MARKER = "// -----\n";
  private static final ParseOptions LENIENT = ParseOptions.DEFAULT.withUnregistered(true);

  @Test
  void validProgramsSurviveTheGenericFormWithTheirLocations() {
    PrintOptions located = PrintOptions.DEFAULT.withDebugInfo(true);
    int valid = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Operation module =
          Texts.CONTEXT.parse(RandomPrograms.of(seed), LENIENT.withVerification(false));
      if (module.verify().isEmpty()) {
        Operation again = Texts.parse(located.withGeneric(true).text(module));
        assertThat(located.text(again)).isEqualTo(located.text(module));
        valid++;
      }
    }
    assertThat(valid).isGreaterThan(PROGRAMS / 3);
  }

  @Test
  void damagedProgramsGiveAResultOrAnOrdinaryError() {
    Random random = new Random(1);
    for (int seed = 0; seed < 10 * PROGRAMS; seed++) {
      StringBuilder text = new StringBuilder(RandomPrograms.of(seed));
      int at = random.nextInt(text.length());
      int from = random.nextInt(text.length() - 8);
      text.replace(at, at + random.nextInt(8), text.substring(from, from + random.nextInt(8)));
      try {
        String printed = Texts.parse(text.toString()).toString();
        assertThat(Texts.parse(printed).toString()).isEqualTo(printed);
      } catch (DiagnosticException e) {
        assertWithMessage(text.toString()).that(e.getSuppressed()).isEmpty();
      }
    }
  }

  @Tag("native")
  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void verdictsAndTextAreMlirs(boolean generic, boolean debugInfo, @TempDir Path folder)
      throws IOException, InterruptedException {
    List<String> programs = IntStream.range(0, PROGRAMS).mapToObj(RandomPrograms::of).toList();
    Path file = Files.writeString(folder.resolve("random.mlir"), String.join(MARKER, programs));
    Process mlir =
        new ProcessBuilder(
                "mlir-opt",
                "--allow-unregistered-dialect",
                "--split-input-file",
                "--mlir-print-op-generic=" + generic,
                "--mlir-print-debuginfo=" + debugInfo,
                file.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    String[] expected =
        new String(mlir.getInputStream().readAllBytes(), StandardCharsets.UTF_8).split(MARKER, -1);
    mlir.waitFor();

    PrintOptions options = PrintOptions.DEFAULT.withGeneric(generic).withDebugInfo(debugInfo);
    Context.Parts chunks =
        Texts.CONTEXT.partsOf(file.toString(), Files.readAllBytes(file), LENIENT);
    for (int i = 0, from = 0; i < PROGRAMS; i++) {
      // A chunk starts with the line break after its marker.
      int to = from + programs.get(i).length();
      String ours;
      try {
        ours = options.text(chunks.parse(Math.max(from - 1, 0), to)) + "\n";
      } catch (DiagnosticException e) {
        ours = "";
      }
      assertThat(ours).isEqualTo(expected[i]);
      from = to + MARKER.length();
    }
  }
}
