package dev.opdef.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;

/** What {@code benchmarks/run} starts. It prints its results as a Markdown table. */
public final class Main {
  private Main() {}

  /** Takes the root of the checkout, and then perhaps a regular expression that selects cases. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path root = Path.of(arguments[0]);
    Bench bench =
        new Bench(
            root,
            Path.of(setting("OPDEF", root.resolve("opdef").toString())),
            Path.of(setting("LLVM", "/usr/lib/llvm-22")),
            Files.createTempDirectory("opdef-benchmarks"),
            Integer.parseInt(setting("RUNS", "5")),
            Pattern.compile(arguments.length > 1 ? arguments[1] : ""));
    // The first call builds opdef and its class-data archive.
    new Command(Command.words(bench.opdef(), "--version"), bench.file("none")).time();
    Bench.head();
    new SideBySide(bench).run();
    new NetworkRun(bench).run();
    new DialectBuild(bench).run();
    new EditLoop(bench).run();
    new Scaling(bench).run();
    // After a failure the files stay, to be looked at.
    Folders.delete(bench.scratch());
  }

  private static String setting(String variable, String otherwise) {
    return Objects.requireNonNullElse(System.getenv(variable), otherwise);
  }
}
