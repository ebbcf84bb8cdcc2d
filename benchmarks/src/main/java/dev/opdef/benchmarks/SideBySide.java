package dev.opdef.benchmarks;

import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.Models;
import dev.opdef.benchmarks.input.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Gives opdef and MLIR the same work, and checks that their results agree. */
final class SideBySide {
  static final String BARE = "--no-implicit-module";
  static final String SERIALIZE = "--serialize-spirv";
  static final String DESERIALIZE = "--deserialize-spirv";

  private static final String GENERIC = "--mlir-print-op-generic";
  private static final List<String> VALIDATE =
      List.of("--tosa-attach-target=profiles=pro_int,pro_fp", "--tosa-validate");
  private static final int MILLION = 1_000_000;

  private final Bench bench;

  SideBySide(Bench bench) {
    this.bench = bench;
  }

  void run() throws IOException, InterruptedException {
    Bench.head("Work", "MLIR 22", "opdef", "MLIR's time / opdef's", "MLIR's memory / opdef's");
    for (boolean generic : List.of(false, true)) {
      opt("opt, 1,000,000 tosa ops", Models::repeating, MILLION, generic, List.of());
      opt("opt, 1,000,000 tosa ops, no repeats", Models::varied, MILLION, generic, List.of());
      opt("validate, 100,000 tosa ops", Models::repeating, 100_000, generic, VALIDATE);
      opt("opt, 200 MiB of weights", Models::weights, 200, generic, List.of());
      opt("opt, 300 tosa ops", Models::repeating, 300, generic, List.of());
      serialize("serialize, 1,000,000 spirv ops", generic);
      deserialize("deserialize, 1,000,000 spirv ops", generic);
    }
    new NetworkRun(bench).run();
    new DialectBuild(bench).run();
  }

  private void opt(String work, Input input, int size, boolean generic, List<String> passes)
      throws IOException, InterruptedException {
    if (bench.wants(name(work, generic))) {
      Path text = write(input, size, generic, List.of());
      compare(name(work, generic), "opt", Command.words(passes, form(generic), text), false);
    }
  }

  private void serialize(String work, boolean generic) throws IOException, InterruptedException {
    if (bench.wants(name(work, generic))) {
      Path text = write(Shaders::arithmetic, MILLION, generic, List.of(BARE));
      compare(name(work, generic), "translate", Command.words(BARE, SERIALIZE, text), true);
    }
  }

  private void deserialize(String work, boolean generic) throws IOException, InterruptedException {
    if (bench.wants(name(work, generic))) {
      Path text = write(Shaders::arithmetic, MILLION, false, List.of());
      Path binary = bench.file("input.spv");
      Command.writing(binary, bench.mlir("mlir-translate"), BARE, SERIALIZE, text).time();
      List<String> arguments = Command.words(BARE, DESERIALIZE, form(generic), binary);
      compare(name(work, generic), "translate", arguments, false);
    }
  }

  private Path write(Input input, int size, boolean generic, List<String> flags)
      throws IOException, InterruptedException {
    Path custom = input.writeTo(bench.file("custom.mlir"), size);
    if (!generic) {
      return custom;
    }
    Path converted = bench.file("generic.mlir");
    Command.writing(converted, bench.mlir("mlir-opt"), flags, GENERIC, custom).time();
    return converted;
  }

  private void compare(String name, String tool, List<String> arguments, boolean binary)
      throws IOException, InterruptedException {
    Command mlir = Command.writing(bench.file("mlir.out"), bench.mlir("mlir-" + tool), arguments);
    Command opdef = Command.writing(bench.file("opdef.out"), bench.opdef(), tool, arguments);
    long mlirPeak = mlir.peakMemory();
    long opdefPeak = opdef.peakMemory();
    Path expected = binary ? readBack(mlir.output()) : mlir.output();
    Path actual = binary ? readBack(opdef.output()) : opdef.output();
    long difference = Files.mismatch(expected, actual);
    if (difference >= 0) {
      throw new IOException(
          name + ": " + expected + " and " + actual + " differ at byte " + difference);
    }
    bench.compare(name, mlir, mlirPeak, opdef, opdefPeak);
  }

  /** Two binaries may number their ids differently, so they agree if MLIR reads them alike. */
  private Path readBack(Path binary) throws IOException, InterruptedException {
    Path text = Path.of(binary + ".mlir");
    Command.writing(text, bench.mlir("mlir-translate"), BARE, DESERIALIZE, binary).time();
    return text;
  }

  private static List<String> form(boolean generic) {
    return generic ? List.of(GENERIC) : List.of();
  }

  private static String name(String work, boolean generic) {
    return work + (generic ? ", generic" : ", custom");
  }
}
