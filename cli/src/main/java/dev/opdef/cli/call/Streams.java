package dev.opdef.cli.call;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * The standard streams of one call. Unlike {@code System.out}, {@code out} reports a failed write.
 */
public record Streams(InputStream in, OutputStream out, PrintStream err) {
  /** Writes text to standard output, as UTF-8. */
  public void print(String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Reports a fault of opdef or of a dialect's code, which no input excuses. */
  public void bug(String input, Throwable bug) {
    error("internal error; please report it with " + input + " and this trace");
    bug.printStackTrace(err);
  }

  /** Reports an error that has no place in a source. */
  public void error(String message) {
    err.print("opdef: error: " + message + "\n");
  }
}
