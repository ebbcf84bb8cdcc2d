package dev.opdef.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Walks folders. */
final class Folders {
  private Folders() {}

  /** Returns a file, or a folder and all below it, with each folder after its contents. */
  static List<Path> contents(Path path) throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      return all.sorted(Comparator.reverseOrder()).toList();
    }
  }

  static void delete(Path path) throws IOException {
    if (Files.exists(path)) {
      for (Path each : contents(path)) {
        Files.delete(each);
      }
    }
  }
}
