package dev.opdef.benchmarks;

import dev.opdef.benchmarks.input.Declarations;
import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.MixedModel;
import dev.opdef.benchmarks.input.Models;
import dev.opdef.benchmarks.input.Shaders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Shows what ten times the input costs, for the shapes of input that tempt quadratic code. */
final class Scaling {
  private static final int FACTOR = 10;
  private static final int MILLION = 1_000_000;

  /** Text, verifier, SPIR-V writer, reader and printer in one call. */
  private static final List<String> ROUND_TRIP =
      List.of("translate", SideBySide.BARE, "--test-spirv-roundtrip");

  private static final String LOWER = "--tosa-to-spirv-pipeline";

  private interface Sized {
    Command at(int size) throws IOException, InterruptedException;
  }

  private final Bench bench;

  Scaling(Bench bench) {
    this.bench = bench;
  }

  void run() throws IOException, InterruptedException {
    scale("1,000,000 mixed ops", MILLION, text(MixedModel::write, "opt"));
    scale("one block of 1,000,000 ops", MILLION, text(Shaders::chain, ROUND_TRIP));
    scale("one value with 1,000,000 uses", MILLION, text(Shaders::uses, ROUND_TRIP));
    scale("100,000 symbols", 100_000, text(Shaders::symbols, ROUND_TRIP));
    scale("100,000 blocks", 100_000, text(Shaders::blocks, ROUND_TRIP));
    scale(
        "rewriting 1,000,000 mixed ops",
        MILLION,
        text(MixedModel::write, "opt", SideBySide.SIMPLIFY));
    scale(
        "rewriting one block of 1,000,000 ops",
        MILLION,
        text(Models::chain, "opt", SideBySide.SIMPLIFY));
    scale("lowering 200,000 ops", 200_000, text(Models::repeating, "opt", LOWER));
    scale("lowering one block of 200,000 ops", 200_000, text(Models::chain, "opt", LOWER));
    scale("running 1,000,000 ops", MILLION, text(Models::chain, "run", "--input=[0, 1, 2, 3]"));
    scale("bytecode of 1,000,000 mixed ops", MILLION, this::copyBytecode);
    scale("generating 2,000 ops", 2_000, this::generate);
    scale("importing 2,000 ops", 2_000, this::importTableGen);
  }

  private Sized text(Input input, Object... call) {
    return size -> {
      Path text = input.writeTo(bench.file(size + ".mlir"), size);
      return Command.writing(bench.file("opdef.out"), bench.opdef(), Command.words(call), text);
    };
  }

  private Command copyBytecode(int ops) throws IOException, InterruptedException {
    Command write = text(MixedModel::write, "opt", SideBySide.BYTECODE).at(ops);
    write.time();
    Path bytecode = Files.move(write.output(), bench.file(ops + ".mlirbc"));
    return Command.writing(write.output(), bench.opdef(), "opt", SideBySide.BYTECODE, bytecode);
  }

  private Command generate(int ops) throws IOException {
    Input input = Declarations::wide;
    Path folder = Files.createDirectories(bench.file("dialect-" + ops));
    Path source = input.writeTo(folder.resolve("Wide.java"), ops);
    Path generated = bench.file("generated");
    return new Command(
        Command.words(bench.opdef(), "gen", source, "--java-out", generated), generated);
  }

  private Command importTableGen(int ops) throws IOException {
    Input input = Declarations::wideInTableGen;
    Path source = input.writeTo(bench.file(ops + ".td"), ops);
    Path imported = bench.file("imported");
    return new Command(
        Command.words(
            List.of(bench.opdef(), "import", source),
            List.of("--tblgen", bench.mlir("llvm-tblgen")),
            List.of("-I", bench.llvm().resolve("include")),
            List.of("--output-dir", imported)),
        imported);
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
