package dev.opdef.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a draft beside a regular file, and gives the file its contents once it is whole. */
final class Replacement {
  /** The mode comes last, since a change of owner clears its set-id bits. */
  private static final List<String> ACCESS = List.of("unix:gid", "unix:uid", "unix:mode");

  private Replacement() {}

  /** Makes or replaces a file, and returns what the producer returned. */
  static boolean write(Path target, Destination.Producer producer) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    boolean hasOwner =
        exists && target.getFileSystem().supportedFileAttributeViews().contains("unix");
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = target.resolveSibling(".opdef-" + unique + ".tmp");
    // For an interrupt, which skips the finally block.
    draft.toFile().deleteOnExit();
    try {
      try (OutputStream out = hasOwner ? createPrivate(draft) : create(draft)) {
        if (!producer.writeTo(out)) {
          return false;
        }
      }
      if (!hasOwner || copyAccess(target, draft)) {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      } else {
        overwrite(target, draft);
      }
      return true;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static OutputStream create(Path draft) throws IOException {
    return Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
  }

  /** The file that is replaced may be one that others must not read. */
  private static OutputStream createPrivate(Path draft) throws IOException {
    Files.createFile(
        draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    return Files.newOutputStream(draft);
  }

  /** Returns false if the system refuses: only root may give a file away. */
  private static boolean copyAccess(Path target, Path draft) throws IOException {
    for (String attribute : ACCESS) {
      Object value = Files.getAttribute(target, attribute);
      try {
        Files.setAttribute(draft, attribute, value);
      } catch (FileSystemException refused) {
        return false;
      }
    }
    return true;
  }

  /** Keeps the file itself, and so its owner, at the price of not being atomic. */
  private static void overwrite(Path target, Path draft) throws IOException {
    try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.TRUNCATE_EXISTING)) {
      Files.copy(draft, out);
    }
  }
}
