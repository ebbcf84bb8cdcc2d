package dev.opdef.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Where the programs are, and what is to be measured.
 *
 * @param root the checkout
 * @param opdef the launcher
 * @param llvm the folder that has MLIR's {@code bin} and {@code include}
 * @param scratch a folder for inputs and outputs
 * @param only what the name of a case must contain for it to run
 */
record Bench(Path root, Path opdef, Path llvm, Path scratch, int runs, Pattern only) {
  /** A quick command is run more often, as its times vary more. */
  private static final double QUICK_SECONDS = 0.5;

  private static final int QUICK_FACTOR = 5;

  /** The medians for two commands, and of the first one's time over the second one's. */
  record Times(double first, double second, double ratio) {}

  boolean wants(String name) {
    return only.matcher(name).find();
  }

  Path mlir(String tool) {
    return llvm.resolve("bin").resolve(tool);
  }

  Path file(String name) {
    return scratch.resolve(name);
  }

  /** Runs two commands in turn, so that a change in the machine's load hits both. */
  Times time(Command first, Command second) throws IOException, InterruptedException {
    List<Times> pairs = new ArrayList<>();
    for (int wanted = runs; pairs.size() < wanted; ) {
      double one = first.time();
      double other = second.time();
      pairs.add(new Times(one, other, one / other));
      wanted = Math.max(one, other) < QUICK_SECONDS ? QUICK_FACTOR * runs : wanted;
    }
    return new Times(
        median(pairs, Times::first), median(pairs, Times::second), median(pairs, Times::ratio));
  }

  private static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
    double[] sorted = runs.stream().mapToDouble(figure).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }

  /** Prints the head of the Markdown table. */
  static void head() {
    System.out.println("| Work | First | Second | Time, first / second | Memory, first / second |");
    System.out.println("|---|---|---|---|---|");
  }

  /** Prints a row for work that has nothing to be compared with. */
  static void report(String name, List<Double> seconds) {
    System.out.printf(
        Locale.ROOT, "| %s | | %.1f s | | |%n", name, median(seconds, Double::doubleValue));
  }

  /** Prints a row that compares two commands, whose peaks of memory are given. */
  void compare(String name, Command first, long firstPeak, Command second, long secondPeak)
      throws IOException, InterruptedException {
    Times times = time(first, second);
    System.out.printf(
        Locale.ROOT,
        "| %s | %.3f s, %d MiB | %.3f s, %d MiB | %.2f | %.2f |%n",
        name,
        times.first(),
        firstPeak,
        times.second(),
        secondPeak,
        times.ratio(),
        (double) firstPeak / secondPeak);
  }
}
