package dev.opdef.processor.check;

import dev.opdef.processor.read.CompiledFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.annotation.processing.Filer;
import javax.tools.JavaFileManager;
import javax.tools.StandardLocation;

/**
 * Carries the names and opcodes that one compilation has taken to those that depend on it.
 *
 * <p>A processor can ask for a resource by name, but cannot list resources or see more than one of
 * a name. So the jars that add to one dialect spread their files over a few known names.
 */
public final class ClaimFiles {
  private static final int SLOTS = 64;

  private final Filer filer;
  private final CompiledFiles compiled;
  private final Set<String> takenPaths = new HashSet<>();
  private final Map<String, Map<String, String>> elsewhere = new HashMap<>();
  private final Map<String, Map<String, String>> here = new TreeMap<>();

  public ClaimFiles(Filer filer, CompiledFiles compiled) {
    this.filer = filer;
    this.compiled = compiled;
  }

  /** Returns the class of an earlier round that has taken something in a dialect. */
  Optional<String> ownerHere(String dialect, String claim) {
    return Optional.ofNullable(here.getOrDefault(dialect, Map.of()).get(claim));
  }

  /** Returns the class in another jar that has taken something in a dialect. */
  Optional<String> ownerElsewhere(String dialect, String claim) {
    return Optional.ofNullable(elsewhere.computeIfAbsent(dialect, this::readAll).get(claim));
  }

  void record(String dialect, String claim, String owner) {
    here.computeIfAbsent(dialect, key -> new TreeMap<>()).put(claim, owner);
  }

  /** Writes what has been recorded. */
  public void write() throws IOException {
    for (Map.Entry<String, Map<String, String>> dialect : here.entrySet()) {
      StringBuilder text = new StringBuilder();
      dialect
          .getValue()
          .forEach((claim, owner) -> text.append(claim).append('\t').append(owner).append('\n'));
      String firstOwner = Collections.min(dialect.getValue().values());
      String home = firstOwner.substring(0, firstOwner.lastIndexOf('.') + 1);
      String path = freePath(dialect.getKey(), home.hashCode());
      try (OutputStream out =
          filer.createResource(StandardLocation.CLASS_OUTPUT, "", path).openOutputStream()) {
        out.write(text.toString().getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  private String freePath(String dialect, int first) {
    return IntStream.range(0, SLOTS)
        .mapToObj(step -> path(dialect, Math.floorMod(first + step, SLOTS)))
        .filter(path -> !takenPaths.contains(path))
        .findFirst()
        .orElse(path(dialect, 0));
  }

  private static String path(String dialect, int slot) {
    // At the root: javac cannot see META-INF in a jar, and any other folder would be a split
    // package.
    return "opdef." + dialect + "." + slot + ".claims";
  }

  private Map<String, String> readAll(String dialect) {
    List<String> modules = compiled.libraryModules();
    Map<String, String> owners = new HashMap<>();
    for (int slot = 0; slot < SLOTS; slot++) {
      String path = path(dialect, slot);
      List<String> files = new ArrayList<>();
      read(StandardLocation.CLASS_PATH, "", path).ifPresent(files::add);
      modules.forEach(
          module -> read(StandardLocation.MODULE_PATH, module + "/", path).ifPresent(files::add));
      if (!files.isEmpty()) {
        // Build tools put the output of the last build on the path, and that is no other jar.
        read(StandardLocation.CLASS_OUTPUT, "", path)
            .ifPresent(stale -> files.removeIf(stale::equals));
      }
      if (!files.isEmpty()) {
        takenPaths.add(path);
      }
      files.stream()
          .flatMap(String::lines)
          .map(line -> line.split("\t", 2))
          .filter(fields -> fields.length == 2)
          .forEach(fields -> owners.putIfAbsent(fields[0], fields[1]));
    }
    return owners;
  }

  private Optional<String> read(JavaFileManager.Location location, String module, String path) {
    return compiled
        .read(location, module, path)
        .map(bytes -> new String(bytes, StandardCharsets.UTF_8));
  }
}
