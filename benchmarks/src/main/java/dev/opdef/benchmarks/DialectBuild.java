package dev.opdef.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Turns declarations into compiled code: all of {@code ops-tosa} with the processor and javac, and
 * just the generated code of MLIR's tosa ops with {@code mlir-tblgen} and {@code g++ -O0}.
 */
final class DialectBuild {
  private static final String NAME = "build the tosa dialect";

  /** The functions that the generated builders expect to find in the file that includes them. */
  private static final Pattern HELPER = Pattern.compile("\\bbuild[A-Z]\\w+(?=\\()");

  private static final String UNIT =
      """
      #include "mlir/Dialect/Quant/IR/Quant.h"
      #include "mlir/Dialect/Tosa/IR/TosaOps.h"
      #include "mlir/IR/Builders.h"
      #include "mlir/IR/TypeUtilities.h"
      using namespace mlir;
      using namespace mlir::tosa;
      %s
      #define GET_OP_CLASSES
      #include "ops.inc"
      """;

  private final Bench bench;

  DialectBuild(Bench bench) {
    this.bench = bench;
  }

  void run() throws IOException, InterruptedException {
    if (bench.wants(NAME)) {
      Command mlir = withTableGen();
      Command opdef = withProcessor();
      bench.compare(NAME, mlir, mlir.peakMemory(), opdef, opdef.peakMemory());
    }
  }

  private Command withTableGen() throws IOException, InterruptedException {
    Path include = bench.llvm().resolve("include");
    Path declarations = include.resolve("mlir/Dialect/Tosa/IR/TosaOps.td");
    Command generate =
        Command.writing(
            bench.file("ops.inc"),
            bench.mlir("mlir-tblgen"),
            "-gen-op-defs",
            "-I",
            include,
            declarations);
    generate.time();
    String helpers =
        HELPER
            .matcher(Files.readString(generate.output()))
            .results()
            .map(MatchResult::group)
            .distinct()
            .map(name -> "template <typename... T> void " + name + "(T &&...);")
            .collect(Collectors.joining("\n"));
    Path unit = Files.writeString(bench.file("ops.cpp"), UNIT.formatted(helpers));
    Command compile =
        Command.writing(
            bench.file("ops.o"), "g++", "-std=c++17", "-O0", "-w", "-c", "-I", include, unit);
    String both = quoted(generate) + " && " + quoted(compile);
    return new Command(List.of("sh", "-c", both), compile.output());
  }

  private Command withProcessor() throws IOException {
    List<Path> sources =
        Folders.contents(bench.root().resolve("ops-tosa/src/main/java")).stream()
            .filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
            .toList();
    // The finished dialect must not be on the class path of its own build.
    String classPath =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.contains("ops-tosa") && !entry.contains("jmh-"))
            .collect(Collectors.joining(File.pathSeparator));
    Path classes = bench.file("classes");
    return new Command(
        Command.words(
            Path.of(System.getProperty("java.home"), "bin", "javac"),
            List.of(
                "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseParallelGC", "-J-Xms512m", "-J-Xmn256m"),
            List.of("-processor", "dev.opdef.processor.OpdefProcessor"),
            "-Aopdef.docs=" + classes.resolve("docs"),
            List.of("-cp", classPath, "-d", classes),
            sources),
        classes);
  }

  private static String quoted(Command command) {
    return command.words().stream()
        .map(word -> "'" + word.replace("'", "'\\''") + "'")
        .collect(Collectors.joining(" "));
  }
}
