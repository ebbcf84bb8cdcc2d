package dev.opdef.benchmarks;

import dev.opdef.benchmarks.input.Declarations;
import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.Models;
import dev.opdef.benchmarks.input.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shows what ten times the input costs, for the shapes of input that tempt quadratic code. */
final class Scaling {
  private static final int FACTOR = 10;

  /** Text, verifier, SPIR-V writer, reader and printer in one call. */
  private static final List<String> ROUND_TRIP =
      List.of("translate", SideBySide.BARE, "--test-spirv-roundtrip");

  private final Bench bench;

  Scaling(Bench bench) {
    this.bench = bench;
  }

  void run() throws IOException, InterruptedException {
    Bench.head("Work", "Full size", "A tenth", "Time, times", "Memory, times");
    text("1,000,000 tosa ops", Models::repeating, 1_000_000, List.of("opt"));
    text("one block of 1,000,000 ops", Shaders::chain, 1_000_000, ROUND_TRIP);
    text("one value with 1,000,000 uses", Shaders::uses, 1_000_000, ROUND_TRIP);
    text("100,000 symbols", Shaders::symbols, 100_000, ROUND_TRIP);
    text("100,000 blocks", Shaders::blocks, 100_000, ROUND_TRIP);
    scale("a dialect of 2,000 ops", 2_000, this::generate);
  }

  private interface Sized {
    Command at(int size) throws IOException;
  }

  private void text(String work, Input input, int fullSize, List<String> call)
      throws IOException, InterruptedException {
    scale(
        work,
        fullSize,
        size -> {
          Path text = input.writeTo(bench.file(size + ".mlir"), size);
          return Command.writing(bench.file("opdef.out"), bench.opdef(), call, text);
        });
  }

  private Command generate(int ops) throws IOException {
    Input input = Declarations::wide;
    Path folder = Files.createDirectories(bench.file("dialect-" + ops));
    Path source = input.writeTo(folder.resolve("Wide.java"), ops);
    Path generated = bench.file("generated");
    return new Command(
        Command.words(bench.opdef(), "gen", source, "--java-out", generated), generated);
  }

  private void scale(String work, int size, Sized command)
      throws IOException, InterruptedException {
    String name = "scale to " + work;
    if (bench.wants(name)) {
      Command full = command.at(size);
      Command tenth = command.at(size / FACTOR);
      bench.compare(name, full, full.peakMemory(), tenth, tenth.peakMemory());
    }
  }
}
