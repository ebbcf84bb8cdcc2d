package dev.opdef.cli.compile;

import dev.opdef.cli.io.Folders;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/**
 * Sums up all that a compilation reads, by content and not by place or date.
 *
 * <p>Two different CRCs give 64 bits. A cryptographic digest of opdef's jars would take longer than
 * the rest of a call, and guard nothing, as whoever writes the sources runs code anyway.
 */
final class Fingerprint {
  private final List<Checksum> sums = List.of(new CRC32(), new CRC32C());
  private final Set<Path> seenLibraries = new HashSet<>();
  private final byte[] buffer = new byte[1 << 16];

  private Fingerprint() {}

  /** Returns a word that changes with the JDK, a source or a library. */
  static String of(List<Path> sources, List<Path> classPath) throws IOException {
    Fingerprint fingerprint = new Fingerprint();
    fingerprint.add(System.getProperty("java.vendor") + " " + Runtime.version());
    for (Path source : sources) {
      fingerprint.addFile(String.valueOf(source.getFileName()), source);
    }
    for (Path library : classPath) {
      fingerprint.addLibrary(library);
    }
    StringBuilder digits = new StringBuilder();
    for (Checksum sum : fingerprint.sums) {
      digits.append(HexFormat.of().toHexDigits((int) sum.getValue()));
    }
    return digits.toString();
  }

  private void addLibrary(Path library) throws IOException {
    if (!Files.exists(library) || !seenLibraries.add(library.toRealPath())) {
      return;
    }
    if (Files.isDirectory(library)) {
      for (Path file : Folders.files(library)) {
        String name = library.relativize(file).toString();
        // A folder of sources often holds inputs and outputs too, which javac does not see.
        if (name.endsWith(".class") || name.endsWith(".claims")) {
          addFile(name, file);
        }
      }
    } else {
      addFile("", library);
      addLibrariesNamedBy(library);
    }
  }

  /** javac follows a jar's {@code Class-Path}, which is also how it finds opdef's own jars. */
  private void addLibrariesNamedBy(Path jar) throws IOException {
    Manifest manifest;
    try (JarFile file = new JarFile(jar.toFile(), /* verify= */ false)) {
      manifest = file.getManifest();
    }
    String named =
        manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
    for (StringTokenizer urls = new StringTokenizer(named == null ? "" : named);
        urls.hasMoreTokens(); ) {
      try {
        URI url = jar.toUri().resolve(urls.nextToken());
        addLibrary(new File(url).toPath());
      } catch (IllegalArgumentException e) {
        throw new IOException("the Class-Path of " + jar + " names no file", e);
      }
    }
  }

  private void addFile(String name, Path file) throws IOException {
    add(name);
    add(Long.toString(Files.size(file)));
    try (InputStream in = Files.newInputStream(file)) {
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        add(buffer, count);
      }
    }
  }

  private void add(String word) {
    byte[] bytes = word.concat("\0").getBytes(StandardCharsets.UTF_8);
    add(bytes, bytes.length);
  }

  private void add(byte[] bytes, int count) {
    for (Checksum sum : sums) {
      sum.update(bytes, 0, count);
    }
  }
}
