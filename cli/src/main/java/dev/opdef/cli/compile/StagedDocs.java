package dev.opdef.cli.compile;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.io.Destination;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A copy of a reference for the processor to work on. It must see the chapters that are there, to
 * link to them and list them, but the real folder may change only once everything has compiled.
 */
public final class StagedDocs {
  private static final int DEPTH_OF_PAGES = 2;

  private final Path folder;
  private final Path stage;
  private final List<Path> before;

  /** Copies the pages in {@code folder}, if it exists, to {@code stage}. */
  public StagedDocs(Path folder, Path stage) {
    this.folder = folder;
    this.stage = stage;
    before = pages(folder);
    before.forEach(page -> Destination.copy(folder.resolve(page), stage.resolve(page)));
  }

  /** Makes the changes to the copy in the real folder. */
  public void commit() {
    try {
      List<Path> after = pages(stage);
      for (Path page : after) {
        if (!before.contains(page)
            || Files.mismatch(stage.resolve(page), folder.resolve(page)) >= 0) {
          Destination.copy(stage.resolve(page), folder.resolve(page));
        }
      }
      for (Path page : before) {
        if (!after.contains(page)) {
          Files.delete(folder.resolve(page));
        }
      }
    } catch (IOException e) {
      throw CommandException.cannot("update '" + folder + "'", e);
    }
  }

  private static List<Path> pages(Path root) {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(root, DEPTH_OF_PAGES, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(path -> path.toString().endsWith(".md") && Files.isRegularFile(path))
          .map(root::relativize)
          .toList();
    } catch (IOException e) {
      throw CommandException.cannot("read '" + root + "'", e);
    } catch (UncheckedIOException e) {
      throw CommandException.cannot("read '" + root + "'", Objects.requireNonNull(e.getCause()));
    }
  }
}
