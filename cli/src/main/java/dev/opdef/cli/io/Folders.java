package dev.opdef.cli.io;

import dev.opdef.cli.call.CommandException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists and deletes folders with all that is below them. */
public final class Folders {
  private Folders() {}

  /** The files below a folder, sorted by path; none if there is no such folder. */
  public static List<Path> files(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw CommandException.cannot("read '" + folder + "'", e);
    } catch (UncheckedIOException e) {
      throw CommandException.cannot("read '" + folder + "'", Objects.requireNonNull(e.getCause()));
    }
  }

  /** Makes an empty temporary folder. */
  public static Path createTemporary() {
    try {
      return Files.createTempDirectory("opdef");
    } catch (IOException e) {
      throw CommandException.cannot("create a temporary folder", e);
    }
  }

  /** Deletes a folder and its contents. */
  public static void delete(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw CommandException.cannot("delete '" + folder + "'", e);
    }
  }
}
