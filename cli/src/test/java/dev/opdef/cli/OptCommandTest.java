package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptCommandTest {
  private static final String EMPTY = "module {\n}\n\n";

  @TempDir Path folder;

  @Test
  void readsStandardInput() {
    Call expected = new Call(0, "module {\n  func.func private @f()\n}\n\n", "");
    assertThat(Call.withInput("func.func private @f()", "opt")).isEqualTo(expected);
    assertThat(Call.withInput("func.func private @f()", "opt", "-", "-o", "-")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--mlir-print-op-generic",
        "-mlir-print-op-generic",
        "-mlir-print-op-generic=true"
      })
  void flagsTakeOneDashOrTwo(String flag) {
    assertThat(Call.of("opt", flag).out()).startsWith("\"builtin.module\"() (");
  }

  @Test
  void textOptionsReachTheParserAndThePrinter() {
    Call call =
        Call.withInput(
            "\"a.b\"() : () -> ()",
            "opt",
            "--allow-unregistered-dialect",
            "--no-implicit-module",
            "--mlir-print-debuginfo");
    assertThat(call.out())
        .isEqualTo("\"a.b\"() : () -> () loc(#loc)\n#loc = loc(\"<stdin>\":1:1)\n\n");
  }

  @Test
  void badInputGetsItsPlaceAndACaret() {
    Call call = Call.withInput("module {\n  ]\n}\n", "opt");
    assertThat(call.err()).matches("<stdin>:\\d:\\d+: error: .*\n.*\n *\\^\n");
    assertThat(call.out()).isEmpty();
    assertThat(call.status()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "opt",
        "translate --serialize-spirv",
        "translate --serialize-spirv --no-implicit-module"
      })
  void inputIsVerified(String arguments) {
    String input =
        """
        spirv.module Logical GLSL450 {
          spirv.SpecConstant @a = 1 : i32
          spirv.SpecConstant @a = 2 : i32
        }
        """;
    Call call = Call.withInput(input, (Object[]) arguments.split(" "));
    assertThat(call.err()).startsWith("<stdin>:3:3: error: redefinition of symbol named 'a'");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void aMissingFileIsNamed() {
    Path missing = folder.resolve("missing.mlir");
    assertThat(Call.of("opt", missing))
        .isEqualTo(
            new Call(
                1, "", "opdef: error: cannot read '" + missing + "': No such file or directory\n"));
  }

  @Test
  void aFailedChunkPrintsAsEmptyAndLinesCountFromTheStart() {
    Call call = Call.withInput("\n// -----\nno.such\n// -----\n", "opt", "--split-input-file");
    assertThat(call.out()).isEqualTo(EMPTY + "// -----\n// -----\n" + EMPTY);
    assertThat(call.err()).startsWith("<stdin>:3:1: error: ");
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void markersCanBeChosen() {
    Call call =
        Call.withInput(
            "\n// cut\n", "opt", "--split-input-file=// cut", "--output-split-marker", "==");
    assertThat(call.out()).isEqualTo(EMPTY + "==\n" + EMPTY);
  }

  @Test
  void aShortMarkerDoesNotCutButIsPointedOut() {
    Call call = Call.withInput("// ----\n", "opt", "--split-input-file");
    assertThat(call.headlines())
        .containsExactly("<stdin>:1:7: warning: near miss with file split marker");
    assertThat(call.out()).isEqualTo(EMPTY);
  }

  @Test
  void aFileCanBeItsOwnOutput() throws IOException {
    Path file = Files.writeString(folder.resolve("model.mlir"), "module{}");
    assertThat(Call.of("opt", "--split-input-file", file, "-o", file))
        .isEqualTo(new Call(0, "", ""));
    assertThat(Files.readString(file)).isEqualTo(EMPTY);
  }

  @Test
  void oneBadChunkLeavesTheOutputFileAlone() throws IOException {
    Path output = Files.writeString(folder.resolve("out.mlir"), "before");
    Call call = Call.withInput("\n// -----\n]", "opt", "--split-input-file", "-o", output);
    assertThat(call.status()).isEqualTo(1);
    assertThat(Files.readString(output)).isEqualTo("before");
    assertThat(Folders.files(folder)).containsExactly(output);
  }

  @Test
  void theOtherFilesGoOnAfterABadOne() throws IOException {
    Path bad = Files.writeString(folder.resolve("bad.mlir"), "]");
    Path good = Files.writeString(folder.resolve("good.v2.txt"), "");
    Path output = folder.resolve("new/folder");
    Call call = Call.of("opt", bad, folder.resolve("missing"), good, "--output-dir", output);
    assertThat(call.headlines()).hasSize(2);
    assertThat(call.status()).isEqualTo(1);
    assertThat(Folders.files(output)).containsExactly(output.resolve("good.v2.mlir"));
  }
}
