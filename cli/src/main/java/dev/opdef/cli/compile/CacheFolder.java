package dev.opdef.cli.compile;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * Keeps bytes by a key, for other calls. It needs no lock: an entry is one file, which appears
 * whole and is read whole. Whatever goes wrong with it only means that there is no entry.
 */
final class CacheFolder {
  static final int MAX_ENTRIES = 64;

  private static final String SUFFIX = ".compiled";

  private record Use(Path entry, long time) {}

  private final Path folder;

  CacheFolder(Path folder) {
    this.folder = folder;
  }

  /** Returns what was kept, unless it is damaged. */
  Optional<byte[]> find(String key) {
    Path entry = folder.resolve(key.concat(SUFFIX));
    byte[] file;
    try {
      file = Files.readAllBytes(entry);
    } catch (IOException absent) {
      return Optional.empty();
    }
    if (file.length < Long.BYTES) {
      return Optional.empty();
    }
    byte[] content = Arrays.copyOfRange(file, Long.BYTES, file.length);
    if (ByteBuffer.wrap(file).getLong() != checksum(key, content)) {
      return Optional.empty();
    }
    // In a folder that is only read this fails, and does no harm.
    boolean unused = entry.toFile().setLastModified(System.currentTimeMillis());
    return Optional.of(content);
  }

  /** Keeps bytes, and drops the entries that were used longest ago. */
  void keep(String key, byte[] content) throws IOException {
    // With the suffix of an entry, a draft that a killed call leaves is dropped in its turn.
    Path draft = Files.createTempFile(Files.createDirectories(folder), "draft-", SUFFIX);
    try {
      try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(draft))) {
        out.writeLong(checksum(key, content));
        out.write(content);
      }
      Files.move(draft, folder.resolve(key.concat(SUFFIX)), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
    dropOldest();
  }

  private void dropOldest() throws IOException {
    List<Use> uses = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
      entries.forEach(entry -> uses.add(new Use(entry, entry.toFile().lastModified())));
    } catch (DirectoryIteratorException e) {
      throw new IOException(e);
    }
    uses.sort(Comparator.comparingLong(Use::time));
    for (Use use : uses.subList(0, Math.max(uses.size() - MAX_ENTRIES, 0))) {
      Files.deleteIfExists(use.entry());
    }
  }

  private static long checksum(String key, byte[] content) {
    CRC32C sum = new CRC32C();
    sum.update(key.getBytes(StandardCharsets.UTF_8));
    sum.update(content);
    return sum.getValue();
  }
}
