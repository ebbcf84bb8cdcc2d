package dev.opdef.standard;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs MLIR's tools, which must be on the PATH. */
final class Mlir {
  record Outcome(int status, String text) {}

  private static final String LOWERING =
      """
      --one-shot-bufferize=bufferize-function-boundaries --convert-bufferization-to-memref
      --convert-linalg-to-loops --scf-forall-to-for --expand-realloc --expand-strided-metadata
      --lower-affine --convert-math-to-funcs --convert-scf-to-cf %s --convert-to-llvm
      --reconcile-unrealized-casts""";

  private Mlir() {}

  static Outcome opt(String input, String... flags) throws IOException, InterruptedException {
    return tool("mlir-opt", input, flags);
  }

  /** Returns what the function {@code main} of a program prints. */
  static String run(String program, String arithmeticPasses)
      throws IOException, InterruptedException {
    Outcome lowered = opt(program, LOWERING.formatted(arithmeticPasses).split("\\s"));
    assertWithMessage(lowered.text()).that(lowered.status()).isEqualTo(0);
    Outcome run =
        tool(
            "mlir-runner",
            lowered.text(),
            "--entry-point-result=void",
            "--shared-libs=" + runnerLibrary());
    assertWithMessage(run.text()).that(run.status()).isEqualTo(0);
    return run.text();
  }

  private static Path runnerLibrary() throws IOException {
    Path runner =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(Objects.requireNonNull(System.getenv("PATH")))
            .map(folder -> Path.of(folder, "mlir-runner"))
            .filter(Files::isExecutable)
            .findFirst()
            .orElseThrow();
    return runner
        .toRealPath()
        .resolveSibling("../lib/" + System.mapLibraryName("mlir_c_runner_utils"));
  }

  private static Outcome tool(String name, String input, String... flags)
      throws IOException, InterruptedException {
    List<String> command = Stream.concat(Stream.of(name), Stream.of(flags)).toList();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(StandardCharsets.UTF_8));
    }
    String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Outcome(process.waitFor(), text.strip());
  }
}
