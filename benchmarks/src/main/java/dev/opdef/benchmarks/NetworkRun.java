package dev.opdef.benchmarks;

import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.MobileNet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Runs a network with {@code opdef run}, and as the loops that MLIR compiles it to. */
final class NetworkRun {
  private static final String NAME = "run, MobileNetV2";
  private static final int SIDE = 224;
  private static final String IMAGE = "dense<0.5> : " + MobileNet.imageType(SIDE);
  private static final double TOLERANCE = 1e-3;

  /** A number that is no part of a type. */
  private static final Pattern NUMBER = Pattern.compile("(?<![\\w<])-?\\d[\\d.eE+-]*");

  private static final String LOWERING =
      "--pass-pipeline=builtin.module(func.func(tosa-to-linalg-named,tosa-to-linalg,"
          + "tosa-to-tensor,tosa-to-arith{include-apply-rescale=true}),"
          + "convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries"
          + " function-boundary-type-conversion=identity-layout-map},"
          + "convert-linalg-to-loops,expand-strided-metadata,lower-affine,convert-scf-to-cf,"
          + "convert-vector-to-llvm,convert-math-to-llvm,convert-math-to-libm,convert-to-llvm,"
          + "reconcile-unrealized-casts)";

  private static final String MAIN =
      """
      func.func @main() {
        %%image = arith.constant %1$s
        %%scores = func.call @network(%%image) : (%2$s) -> %3$s
        %%zero = arith.constant 0 : index
        %%one = arith.constant 1 : index
        %%end = arith.constant %4$s : index
        scf.for %%i = %%zero to %%end step %%one {
          %%score = tensor.extract %%scores[%%zero, %%zero, %%zero, %%i] : %3$s
          vector.print %%score : f32
        }
        return
      }
      """
          .formatted(IMAGE, MobileNet.imageType(SIDE), MobileNet.SCORES, MobileNet.CLASSES);

  private static final String LOWER_AND_RUN =
      "\"$1\" \"$2\" \"$3\" | \"$4\" -O3 --entry-point-result=void --shared-libs=\"$5\" >\"$6\"";

  private final Bench bench;

  NetworkRun(Bench bench) {
    this.bench = bench;
  }

  void run() throws IOException, InterruptedException {
    if (!bench.wants(NAME)) {
      return;
    }
    Input network = MobileNet::write;
    Path model = network.writeTo(bench.file("network.mlir"), SIDE);
    Command opdef =
        Command.writing(bench.file("opdef.out"), bench.opdef(), "run", model, "--input=" + IMAGE);
    Command mlir =
        compileAndRun(Files.writeString(bench.file("main.mlir"), Files.readString(model) + MAIN));
    long mlirPeak = mlir.peakMemory();
    long opdefPeak = opdef.peakMemory();
    requireClose(scoresIn(mlir.output()), scoresIn(opdef.output()));
    bench.compare(NAME, mlir, mlirPeak, opdef, opdefPeak);
  }

  private Command compileAndRun(Path program) {
    Path output = bench.file("mlir.out");
    return new Command(
        Command.words(
            List.of("sh", "-c", LOWER_AND_RUN, "sh"),
            bench.mlir("mlir-opt"),
            LOWERING,
            program,
            bench.mlir("mlir-runner"),
            bench.llvm().resolve("lib").resolve(System.mapLibraryName("mlir_c_runner_utils")),
            output),
        output);
  }

  private static double[] scoresIn(Path output) throws IOException {
    double[] scores =
        NUMBER
            .matcher(Files.readString(output))
            .results()
            .map(MatchResult::group)
            .mapToDouble(Double::parseDouble)
            .toArray();
    if (scores.length != MobileNet.CLASSES) {
      throw new IOException(NAME + ": " + output + " has " + scores.length + " numbers");
    }
    return scores;
  }

  private static void requireClose(double[] expected, double[] actual) throws IOException {
    for (int i = 0; i < expected.length; i++) {
      if (Math.abs(expected[i] - actual[i]) > TOLERANCE * (1 + Math.abs(expected[i]))) {
        throw new IOException(NAME + ": score " + i + " is " + actual[i] + ", not " + expected[i]);
      }
    }
  }
}
