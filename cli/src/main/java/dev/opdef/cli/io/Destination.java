package dev.opdef.cli.io;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Streams;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.Optional;

/** Writes a result to standard output or to a file. A file is replaced only by a whole result. */
public final class Destination {
  private static final int MAX_LINKS = 40;

  private Destination() {}

  /** Writes a result piece by piece. */
  @FunctionalInterface
  public interface Producer {
    /** Returns whether what was written is a whole result. */
    boolean writeTo(OutputStream out) throws IOException;
  }

  /**
   * Writes to the file that {@code -o} names, where none or {@code -} is standard output.
   *
   * @return what the producer returned
   */
  public static boolean write(Optional<Path> file, Streams streams, Producer producer)
      throws IOException {
    if (isStandardOutput(file)) {
      return producer.writeTo(streams.out());
    }
    return write(file.get(), producer);
  }

  /**
   * Writes to a file.
   *
   * @return what the producer returned
   */
  public static boolean write(Path file, Producer producer) {
    try {
      Optional<Path> replaceable = replaceable(file);
      if (replaceable.isPresent()) {
        return Replacement.write(replaceable.get(), producer);
      }
      try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
        return producer.writeTo(out);
      }
    } catch (IOException e) {
      throw CommandException.cannot("write '" + file + "'", e);
    } catch (UncheckedIOException e) {
      throw CommandException.cannot("write '" + file + "'", Objects.requireNonNull(e.getCause()));
    }
  }

  /** Returns whether what {@code -o} names is standard output. */
  public static boolean isStandardOutput(Optional<Path> file) {
    return file.isEmpty() || file.get().toString().equals("-");
  }

  /** Copies a file, making the folders that lead to the copy. */
  public static void copy(Path file, Path target) {
    createFolder(target.resolveSibling(""));
    write(
        target,
        out -> {
          Files.copy(file, out);
          return true;
        });
  }

  /** Makes a folder for output, and those above it. */
  public static void createFolder(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw CommandException.cannot("create the folder '" + folder + "'", e);
    }
  }

  /** The file behind any links, or nothing for a device, a pipe or a file descriptor. */
  private static Optional<Path> replaceable(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Path target = file.toAbsolutePath();
    for (int links = 0; links < MAX_LINKS; links++) {
      if (target.startsWith("/dev/fd") || target.startsWith("/proc")) {
        return Optional.empty();
      }
      if (!Files.isSymbolicLink(target)) {
        return Optional.of(target);
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    throw new FileSystemException(file.toString(), null, "Too many levels of symbolic links");
  }
}
