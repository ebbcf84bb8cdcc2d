package dev.opdef.standard;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the files that tests keep beside their classes. */
final class Samples {
  private Samples() {}

  static String text(String path) {
    try (InputStream in = Objects.requireNonNull(Samples.class.getResourceAsStream(path), path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the parts of a file between its lines of five dashes. */
  static Stream<String> chunks(String path) {
    return Pattern.compile("// -----\\s*").splitAsStream(text(path));
  }
}
