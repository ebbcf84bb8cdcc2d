package dev.opdef.benchmarks.input;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A kind of input that comes in any size. */
@FunctionalInterface
public interface Input {
  /** Writes the text. */
  void write(int size, PrintWriter out);

  /** Returns the text. */
  default byte[] bytes(int size) {
    StringWriter text = new StringWriter();
    write(size, new PrintWriter(text));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Writes the text to a file, and returns that. */
  default Path writeTo(Path file, int size) throws IOException {
    try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
      write(size, out);
      if (out.checkError()) {
        throw new IOException("cannot write " + file);
      }
    }
    return file;
  }
}
