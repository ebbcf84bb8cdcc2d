package dev.opdef.benchmarks;

import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.MixedModel;
import dev.opdef.benchmarks.input.Models;
import dev.opdef.benchmarks.input.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Gives opdef and MLIR the same work, and checks that their results agree. */
final class SideBySide {
  static final String BARE = "--no-implicit-module";
  static final String BYTECODE = "--emit-bytecode";
  static final List<String> SIMPLIFY = List.of("--canonicalize", "--cse");

  private static final String SERIALIZE = "--serialize-spirv";
  private static final String DESERIALIZE = "--deserialize-spirv";
  private static final String GENERIC = "--mlir-print-op-generic";
  private static final List<String> VALIDATE =
      List.of("--tosa-attach-target=profiles=pro_int,pro_fp", "--tosa-validate");
  private static final int MILLION = 1_000_000;
  private static final int MIXED_OPS = 500_000;

  /** How much longer than MLIR's a simplified text may be, as the two have other rules. */
  private static final double MAX_LINES = 1.05;

  private interface Source {
    Path write() throws IOException, InterruptedException;
  }

  private interface Agreement {
    boolean holds(Path mlirs, Path ours) throws IOException, InterruptedException;
  }

  private final Bench bench;

  SideBySide(Bench bench) {
    this.bench = bench;
  }

  void run() throws IOException, InterruptedException {
    Source mixed = text(MixedModel::write, MIXED_OPS);
    Source shader = text(Shaders::arithmetic, MILLION);
    Agreement same = SideBySide::isSame;

    compare("opt, 500,000 mixed ops", by("opt", mixed), same, "opt");
    compare("opt, mixed ops, generic", by("opt", mixed, GENERIC), same, "opt", GENERIC);
    compare("canonicalize and cse, mixed ops", by("opt", mixed), this::isAsSimple, "opt", SIMPLIFY);
    compare("bytecode, mixed ops", by("opt", mixed, BYTECODE), readAlike("opt"), "opt", BYTECODE);
    compare("opt, 1,000,000 tosa ops", text(Models::repeating, MILLION), same, "opt");
    compare("validate, 100,000 tosa ops", text(Models::repeating, 100_000), same, "opt", VALIDATE);
    compare("opt, 200 MiB of weights", text(Models::weights, 200), same, "opt");
    compare("opt, 300 tosa ops", text(Models::repeating, 300), same, "opt");

    Source binary = by("translate", shader, BARE, SERIALIZE);
    Agreement sameModule = readAlike("translate", BARE, DESERIALIZE);
    compare("serialize, 1,000,000 spirv ops", shader, sameModule, "translate", BARE, SERIALIZE);
    compare("deserialize, 1,000,000 spirv ops", binary, same, "translate", BARE, DESERIALIZE);
  }

  private Source text(Input input, int size) {
    return () -> input.writeTo(bench.file("input.mlir"), size);
  }

  /** Returns an input as one of MLIR's tools writes it. */
  private Source by(String tool, Source source, String... flags) {
    String name = List.of(flags).contains(BYTECODE) ? "converted.mlirbc" : "converted";
    return () -> convert(tool, List.of(flags), source.write(), bench.file(name));
  }

  private Path convert(String tool, List<String> flags, Path input, Path output)
      throws IOException, InterruptedException {
    Command.writing(output, bench.mlir("mlir-" + tool), flags, input).time();
    return output;
  }

  private void compare(
      String name, Source source, Agreement agreement, String tool, Object... flags)
      throws IOException, InterruptedException {
    if (!bench.wants(name)) {
      return;
    }
    List<String> arguments = Command.words(Command.words(flags), source.write());
    Command mlir = Command.writing(bench.file("mlir.out"), bench.mlir("mlir-" + tool), arguments);
    Command opdef = Command.writing(bench.file("opdef.out"), bench.opdef(), tool, arguments);
    long mlirPeak = mlir.peakMemory();
    long opdefPeak = opdef.peakMemory();
    if (!agreement.holds(mlir.output(), opdef.output())) {
      throw new IOException(name + ": " + mlir.output() + " and " + opdef.output() + " differ");
    }
    bench.compare(name, mlir, mlirPeak, opdef, opdefPeak);
  }

  private static boolean isSame(Path first, Path second) throws IOException {
    return Files.mismatch(first, second) < 0;
  }

  /**
   * Two binary files may number their parts differently, so they agree if MLIR reads them alike.
   */
  private Agreement readAlike(String tool, String... flags) {
    return (mlirs, ours) ->
        isSame(
            convert(tool, List.of(flags), mlirs, bench.file("mlir.back")),
            convert(tool, List.of(flags), ours, bench.file("opdef.back")));
  }

  private boolean isAsSimple(Path mlirs, Path ours) throws IOException, InterruptedException {
    Path verified = convert("opt", List.of(), ours, bench.file("opdef.back"));
    return linesOf(verified) <= MAX_LINES * linesOf(mlirs);
  }

  private static long linesOf(Path text) throws IOException {
    try (Stream<String> lines = Files.lines(text)) {
      return lines.count();
    }
  }
}
