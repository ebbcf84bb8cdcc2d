package dev.opdef.cli.robustness;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the command in a JVM of its own, for what only a process has: a heap, a locale, streams. */
final class Jvm {
  /** Only there to end a hang: it is no measure of speed. */
  private static final long TIME_LIMIT_SECONDS = 300;

  record Exit(int status, List<String> errors) {}

  private final Path errors;
  private final ProcessBuilder builder = new ProcessBuilder();

  Jvm(Path folder, String... options) {
    errors = folder.resolve("errors.txt");
    builder.command().add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Collections.addAll(builder.command(), options);
    Collections.addAll(
        builder.command(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName());
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    builder.redirectError(errors.toFile());
  }

  Jvm printingTo(Path file) {
    builder.redirectOutput(file.toFile());
    return this;
  }

  /** Runs it to its end. Unless it prints to a file, its output is a pipe that is closed. */
  Exit run(Object... arguments) throws IOException, InterruptedException {
    Stream.of(arguments).map(Object::toString).forEach(builder.command()::add);
    Process process = builder.start();
    try {
      process.getInputStream().close();
      assertWithMessage("ends in time")
          .that(process.waitFor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS))
          .isTrue();
      return new Exit(process.exitValue(), Files.readAllLines(errors));
    } finally {
      process.destroyForcibly();
    }
  }
}
