package dev.opdef.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The jar of one module, which is changed in place. */
final class Jar {
  private static final String CLASS = ".class";
  private static final String MODULE_INFO = "module-info";

  /** The folders that the processor writes to. */
  private static final List<String> GENERATED_RESOURCES =
      List.of("META-INF/opdef/", "META-INF/services/");

  private final Path file;

  /** Is read when first wanted, which an edit that changes no signature never does. */
  private @Nullable Map<String, CompiledClass> classes;

  Jar(Path file) {
    this.file = file;
  }

  Path file() {
    return file;
  }

  ModuleDescriptor descriptor() throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return ModuleDescriptor.read(zip.getInputStream(zip.getEntry(MODULE_INFO + CLASS)));
    }
  }

  Map<String, CompiledClass> classes() throws IOException {
    if (classes == null) {
      Map<String, CompiledClass> all = new HashMap<>();
      read(name -> !name.equals(MODULE_INFO))
          .forEach((name, bytes) -> all.put(name, CompiledClass.of(bytes)));
      classes = all;
    }
    return classes;
  }

  /** Puts new classes in the place of all that some sources had, and returns the differences. */
  List<ApiChange> replaceClasses(Set<String> sources, Map<String, byte[]> fresh)
      throws IOException {
    if (sources.isEmpty()) {
      return List.of();
    }
    Set<String> packages =
        sources.stream().map(CompiledClass::packageOf).collect(Collectors.toSet());
    Map<String, byte[]> old = read(name -> packages.contains(CompiledClass.packageOf(name)));
    old.values().removeIf(classFile -> !sources.contains(CompiledClass.of(classFile).source()));
    Set<String> names = new TreeSet<>(old.keySet());
    names.addAll(fresh.keySet());
    List<ApiChange> changes = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      for (String name : names) {
        ApiChange.between(name, apiOf(old.get(name)), apiOf(fresh.get(name)))
            .ifPresent(changes::add);
        Files.deleteIfExists(zip.getPath(name + CLASS));
        if (fresh.containsKey(name)) {
          write(zip.getPath(name + CLASS), fresh.get(name));
        }
      }
    }
    if (classes != null) {
      classes.keySet().removeAll(old.keySet());
      for (Map.Entry<String, byte[]> entry : fresh.entrySet()) {
        classes.put(entry.getKey(), CompiledClass.of(entry.getValue()));
      }
    }
    return changes;
  }

  /**
   * Takes the files that the processor has written to a folder, in place of its earlier ones.
   *
   * @param written the folder of the module's own resources, which stay
   */
  void replaceGeneratedResources(Path folder, Path written) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(file)) {
      for (String place : GENERATED_RESOURCES) {
        for (Path old : Folders.filesIn(zip.getPath(place))) {
          if (!Files.exists(written.resolve(old.toString()))) {
            Files.delete(old);
          }
        }
      }
      for (Path resource : Folders.filesIn(folder)) {
        write(zip.getPath(Folders.nameIn(folder, resource)), Files.readAllBytes(resource));
      }
    }
  }

  private static void write(Path entry, byte[] bytes) throws IOException {
    Files.createDirectories(Objects.requireNonNull(entry.toAbsolutePath().getParent()));
    Files.write(entry, bytes);
  }

  private static Api apiOf(byte @Nullable [] classFile) {
    return classFile == null ? Api.NONE : Api.of(classFile);
  }

  private Map<String, byte[]> read(Predicate<String> wanted) throws IOException {
    Map<String, byte[]> found = new HashMap<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String path = entry.getName();
        String name = path.substring(0, Math.max(path.length() - CLASS.length(), 0));
        if (path.endsWith(CLASS) && wanted.test(name)) {
          try (InputStream in = zip.getInputStream(entry)) {
            found.put(name, in.readAllBytes());
          }
        }
      }
    }
    return found;
  }
}
