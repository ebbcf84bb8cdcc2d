package dev.opdef.cli;

import dev.opdef.cli.call.Streams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** What one call of {@code opdef} has given. */
record Call(int status, String out, String err) {
  /** Calls inside the test's JVM, with no input. Each argument is given as its {@code toString}. */
  static Call of(Object... arguments) {
    return withInput("", arguments);
  }

  static Call withInput(String input, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Call call = writingTo(out, input, arguments);
    return new Call(call.status, out.toString(StandardCharsets.UTF_8), call.err);
  }

  static Call writingTo(OutputStream out, String input, Object... arguments) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams =
        new Streams(
            new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
            out,
            new PrintStream(err, true, StandardCharsets.UTF_8));
    int status = Main.run(Arrays.stream(arguments).map(Object::toString).toList(), streams);
    return new Call(status, "", err.toString(StandardCharsets.UTF_8));
  }

  /** Waits for a process that says little on standard error. */
  static Call finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Call(process.waitFor(), out, err);
  }

  /** The lines of standard error that open a diagnostic. */
  List<String> headlines() {
    return err.lines()
        .filter(line -> line.matches("(\\S+: )?(error|warning|note|remark): .*"))
        .toList();
  }
}
