package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Faults of the machine are errors of one line, and its settings change nothing. */
class SurroundingsTest {
  private static final Path FULL_DISK = Path.of("/dev/full");

  /** Turkish has a dotless i, and the Unicode extension asks for Arabic digits. */
  private static final String[] FOREIGN = {
    "-Duser.language=tr",
    "-Duser.country=TR",
    "-Duser.extensions=u-nu-arab",
    "-Dfile.encoding=ISO-8859-9",
    "-Dline.separator=\r\n"
  };

  @TempDir Path folder;

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsAnError() throws Exception {
    Path input = withString(10);
    assertOneError(
        new Jvm(folder).printingTo(FULL_DISK).run("opt", input),
        "cannot write to standard output: .+");
    assertOneError(
        new Jvm(folder).run("opt", input, "-o", FULL_DISK), "cannot write '/dev/full': .+");
  }

  @Test
  void aClosedPipeIsAnError() throws Exception {
    assertOneError(
        new Jvm(folder).run("opt", withString(4 << 20)), "cannot write to standard output: .+");
  }

  @Test
  void bytecodeIsNotWrittenToATerminal() throws Exception {
    String terminal = "-Dopdef.terminalOutput=true";
    Path input = withString(10);
    Path output = folder.resolve("out.mlirbc");

    Jvm.Exit refused = new Jvm(folder, terminal).run("opt", "--emit-bytecode", input);
    Jvm.Exit toFile = new Jvm(folder, terminal).run("opt", "--emit-bytecode", input, "-o", output);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.errors().get(0)).contains("bytecode is not written to a terminal");
    assertThat(toFile.status()).isEqualTo(0);
  }

  @Test
  void runningOutOfMemoryLeavesTheOutputAlone() throws Exception {
    String text = "func.func @f() {\n" + "call @f() : () -> ()\n".repeat(600_000) + "return\n}";
    Path file = Files.writeString(folder.resolve("large.mlir"), text);
    assertOneError(
        new Jvm(folder, "-Xmx32m").run("opt", file, "-o", file),
        "out of memory at .*OPDEF_JAVA_OPTS=-Xmx.*");
    assertThat(Files.size(file)).isEqualTo(text.length());
    assertThat(folder.toFile().list()).asList().containsExactly("large.mlir", "errors.txt");
  }

  @Tag("slow")
  @Test
  void theLocaleChangesNoTextBinaryOrError() throws Exception {
    Random random = new Random(1);
    TextEdits edits = new TextEdits(random);
    List<String> chunks = new ArrayList<>(List.of("func.func private @\"İıé٣\"()", "İıé٣"));
    for (String seed : Seeds.all().texts()) {
      chunks.add(random.nextBoolean() ? edits.editNumbersOrTypes(seed) : seed);
    }
    Path input = Files.writeString(folder.resolve("all.mlir"), String.join("\n// -----\n", chunks));
    assertSameEverywhere(
        out ->
            List.of("opt", "--split-input-file", "--tosa-infer-shapes", "--tosa-validate", input));
    assertSameEverywhere(
        out ->
            List.of(
                "translate",
                "--split-input-file",
                "--no-implicit-module",
                "--test-spirv-roundtrip",
                input));
  }

  @Test
  void theLocaleChangesNothingThatIsGenerated() throws Exception {
    String source =
        Files.readString(Path.of("src/test/resources/dialects/Lamp.java"))
            .replace("FAST", "INSTANT")
            .replace("level", "intensity")
            .replace("At once.", "Işık: İıé٣.");
    Path lamp = Files.writeString(folder.resolve("Lamp.java"), source);
    assertSameEverywhere(out -> List.of("gen", lamp, "--java-out", out, "--docs-out", out));
    assertSameEverywhere(
        out -> List.of("gen", "src/test/resources/dialects/Flawed.java", "--java-out", out));
  }

  private void assertSameEverywhere(Function<Path, List<Object>> call) throws Exception {
    Map<Path, String> usual = outcome(call, "-Duser.language=en", "-Dfile.encoding=UTF-8");
    Map<Path, String> foreign = outcome(call, FOREIGN);
    assertThat(foreign.keySet()).isEqualTo(usual.keySet());
    assertThat(String.join("", usual.values()).length()).isGreaterThan(100);
    usual.forEach(
        (file, bytes) -> assertWithMessage("%s", file).that(foreign.get(file)).isEqualTo(bytes));
  }

  /** Returns the bytes of each file that a call writes, its output and its errors among them. */
  private Map<Path, String> outcome(Function<Path, List<Object>> call, String... options)
      throws Exception {
    Path out = Files.createTempDirectory(folder, "run");
    Jvm.Exit exit =
        new Jvm(out, options).printingTo(out.resolve("output.txt")).run(call.apply(out).toArray());
    assertWithMessage("%s", exit.errors()).that(exit.status()).isAtMost(1);
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(out)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(out.relativize(file), Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }

  private Path withString(int length) throws IOException {
    return Files.writeString(
        folder.resolve("input.mlir"),
        "module attributes {a.b = \"" + "x".repeat(length) + "\"} {}");
  }

  private static void assertOneError(Jvm.Exit exit, String pattern) {
    assertThat(exit.errors()).hasSize(1);
    assertThat(exit.errors().get(0)).matches("opdef: error: " + pattern);
    assertThat(exit.status()).isEqualTo(1);
  }
}
