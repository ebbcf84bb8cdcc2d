package dev.opdef.launcher;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** The texts of one module's sources, each by the internal name of its top-level class. */
final class Sources {
  private static final String JAVA = ".java";

  /** The text has a character for each byte, so that no file is unreadable before javac sees it. */
  private record Source(Path file, String text, boolean isGenerated) {}

  private final Map<String, Source> byName = new TreeMap<>();

  private Sources() {}

  static Sources writtenIn(Path folder) throws IOException {
    return new Sources().add(folder, /* isGenerated= */ false);
  }

  /** Reads what {@link #recordIn} has left, or {@code ./opdef} after Maven's build. */
  static Sources recordedIn(Path record) throws IOException {
    return writtenIn(record.resolve("written")).withGenerated(generatedIn(record));
  }

  /** Returns where a record has its generated sources. */
  static Path generatedIn(Path record) {
    return record.resolve("generated");
  }

  Sources withGenerated(Path folder) throws IOException {
    Sources all = new Sources();
    all.byName.putAll(byName);
    return all.add(folder, /* isGenerated= */ true);
  }

  private Sources add(Path folder, boolean isGenerated) throws IOException {
    for (Path file : Folders.filesIn(folder)) {
      String name = Folders.nameIn(folder, file);
      if (name.endsWith(JAVA)) {
        byName.put(
            name.substring(0, name.length() - JAVA.length()),
            new Source(file, Files.readString(file, StandardCharsets.ISO_8859_1), isGenerated));
      }
    }
    return this;
  }

  /** Adds the written sources, as they were when read, to a record that has the generated ones. */
  void recordIn(Path record) throws IOException {
    for (String name : written()) {
      Path copy = record.resolve("written").resolve(name + JAVA);
      Files.createDirectories(Objects.requireNonNull(copy.getParent()));
      Files.writeString(copy, textOf(name).orElseThrow(), StandardCharsets.ISO_8859_1);
    }
  }

  boolean writtenAlike(Sources other) {
    return written().equals(other.written())
        && written().stream().allMatch(name -> textOf(name).equals(other.textOf(name)));
  }

  Set<String> differingFrom(Sources other) {
    return select((name, source) -> !textOf(name).equals(other.textOf(name)));
  }

  Set<String> missingFrom(Sources other) {
    return select((name, source) -> other.textOf(name).isEmpty());
  }

  Set<String> mentioning(String word) {
    return select((name, source) -> mentions(name, word));
  }

  boolean mentions(String name, String word) {
    String bytes = new String(word.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    return textOf(name).orElse("").contains(bytes);
  }

  List<Path> files() {
    return filesOf(byName.keySet());
  }

  List<Path> filesOf(Collection<String> names) {
    return names.stream()
        .map(name -> Objects.requireNonNull(byName.get(name), name).file())
        .toList();
  }

  private Set<String> written() {
    return select((name, source) -> !source.isGenerated());
  }

  private Optional<String> textOf(String name) {
    return Optional.ofNullable(byName.get(name)).map(Source::text);
  }

  private Set<String> select(BiPredicate<String, Source> wanted) {
    return byName.entrySet().stream()
        .filter(entry -> wanted.test(entry.getKey(), entry.getValue()))
        .map(Map.Entry::getKey)
        .collect(Collectors.toSet());
  }
}
