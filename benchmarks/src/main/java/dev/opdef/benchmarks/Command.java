package dev.opdef.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A process to run, and the file or folder that it writes. */
record Command(List<String> words, Path output) {
  private static final String PEAK = "VmHWM:";
  private static final int POLL_MILLIS = 2;

  /** Returns the command that has these words, and then {@code -o output}. */
  static Command writing(Path output, Object... words) {
    List<String> all = words(words);
    all.addAll(List.of("-o", output.toString()));
    return new Command(all, output);
  }

  /** Returns the texts of the arguments, of which each list stands for its elements. */
  static List<String> words(Object... arguments) {
    List<String> words = new ArrayList<>();
    for (Object argument : arguments) {
      List<?> parts = argument instanceof List<?> list ? list : List.of(argument);
      parts.forEach(part -> words.add(part.toString()));
    }
    return words;
  }

  /** Runs the process, and returns the seconds that it took. */
  double time() throws IOException, InterruptedException {
    Folders.delete(output);
    long start = System.nanoTime();
    finish(start());
    return (System.nanoTime() - start) / 1e9;
  }

  /**
   * Runs the process, and returns its peak resident memory in MiB, or 0 if the system is not Linux.
   * Watching it takes time, so this is a run of its own.
   */
  long peakMemory() throws IOException, InterruptedException {
    Folders.delete(output);
    Process process = start();
    long peak = 0;
    do {
      peak = Math.max(peak, peakOf(process.toHandle()));
      peak = process.descendants().mapToLong(Command::peakOf).reduce(peak, Math::max);
    } while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS));
    finish(process);
    return peak;
  }

  private static long peakOf(ProcessHandle process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith(PEAK))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
          .sum();
    } catch (IOException ended) {
      return 0;
    }
  }

  private Process start() throws IOException {
    return new ProcessBuilder(words)
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.INHERIT)
        .start();
  }

  private void finish(Process process) throws IOException, InterruptedException {
    if (process.waitFor() != 0) {
      throw new IOException("this failed: " + String.join(" ", words));
    }
  }
}
