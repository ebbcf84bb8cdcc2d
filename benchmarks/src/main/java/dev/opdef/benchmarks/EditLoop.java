package dev.opdef.benchmarks;

import dev.opdef.benchmarks.input.Declarations;
import dev.opdef.benchmarks.input.Input;
import dev.opdef.benchmarks.input.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Measures how long an author waits, in a clone of the checkout's last commit. */
final class EditLoop {
  private static final String CLEAN = "a clean ./opdef";
  private static final String OWN_DIALECT = "a second call with --dialect-path";
  private static final int POLL_MILLIS = 100;

  /** The source of an op, which gets a new method: that changes its API, and not only its text. */
  private record Edit(String module, String source) {
    String name() {
      return "./opdef after an edit in " + module;
    }
  }

  private static final List<Edit> EDITS =
      List.of(
          new Edit("ops-glsl", "dev/opdef/glsl/TanOp.java"),
          new Edit("ops-tosa", "dev/opdef/tosa/AbsOp.java"));

  private final Bench bench;
  private final Path clone;
  private final Command launch;

  EditLoop(Bench bench) {
    this.bench = bench;
    clone = bench.file("clone");
    launch = new Command(Command.words(clone.resolve("opdef"), "--version"), bench.file("none"));
  }

  void run() throws IOException, InterruptedException {
    if (bench.wants(OWN_DIALECT)) {
      callWithOwnDialect();
    }
    List<Edit> edits = EDITS.stream().filter(edit -> bench.wants(edit.name())).toList();
    if (bench.wants(CLEAN) || !edits.isEmpty()) {
      new Command(Command.words("git", "clone", "--quiet", bench.root(), clone), clone).time();
      Bench.report(CLEAN, List.of(launch.time()));
    }
    for (Edit edit : edits) {
      repeat(edit);
    }
  }

  private void callWithOwnDialect() throws IOException, InterruptedException {
    Input dialect = Declarations::wide;
    Input model = Models::repeating;
    Path source = dialect.writeTo(bench.file("Wide.java"), 10);
    List<Object> call = List.of(bench.opdef(), "opt", model.writeTo(bench.file("input.mlir"), 300));
    Command with = Command.writing(bench.file("opdef.out"), call, "--dialect-path", source);
    Command without = Command.writing(bench.file("opdef.out"), call);
    with.time();
    bench.compare(OWN_DIALECT, with, with.peakMemory(), without, without.peakMemory());
  }

  private void repeat(Edit edit) throws IOException, InterruptedException {
    Path file = clone.resolve(edit.module()).resolve("src/main/java").resolve(edit.source());
    String original = Files.readString(file);
    String open = original.substring(0, original.lastIndexOf('}'));
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < bench.runs(); run++) {
      Files.writeString(
          file, open + "/** Is new. */ default int extra" + run + "() { return 0; }}");
      times.add(launch.time());
      awaitClassData();
    }
    Bench.report(edit.name(), times);
  }

  /** The launcher writes it in the background, which would slow down the next run. */
  private void awaitClassData() throws IOException, InterruptedException {
    Path builds = clone.resolve("target/launcher");
    Path build = builds.resolve(Files.readString(builds.resolve("current")).strip());
    while (Files.exists(build.resolve("warming"))) {
      Thread.sleep(POLL_MILLIS);
    }
  }
}
