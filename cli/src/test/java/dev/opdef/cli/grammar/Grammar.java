package dev.opdef.cli.grammar;

import com.google.gson.Gson;
import com.google.gson.annotations.SerializedName;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a grammar file that the declarations repeat. */
record Grammar(List<Entry> instructions, @SerializedName("operand_kinds") List<Kind> kinds) {
  /** An enum, or a kind of operand that has no values to list. */
  record Kind(String kind, @Nullable List<Entry> enumerants) {}

  /** An instruction, or a value of an enum. */
  record Entry(
      @SerializedName(value = "opname", alternate = "enumerant") String name,
      @SerializedName(value = "opcode", alternate = "value") String value,
      List<String> aliases,
      List<String> capabilities,
      List<String> extensions,
      @Nullable String version,
      @Nullable String lastVersion) {
    Entry {
      aliases = Objects.requireNonNullElse(aliases, List.of());
      capabilities = Objects.requireNonNullElse(capabilities, List.of());
      extensions = Objects.requireNonNullElse(extensions, List.of());
    }

    long number() {
      return Long.decode(value);
    }

    Stream<String> names() {
      return Stream.concat(Stream.of(name), aliases.stream());
    }
  }

  /** Reads the grammar with a stem such as {@code spirv.core}. */
  static Grammar read(String stem) {
    try {
      return new Gson()
          .fromJson(Files.readString(folder().resolve(stem + ".grammar.json")), Grammar.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The headers are found beside a folder on the path, unless a property names others. */
  private static Path folder() {
    return Stream.concat(
            Stream.ofNullable(System.getProperty("opdef.headers")).map(Path::of),
            Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(bin -> Path.of(bin).resolveSibling("headers")))
        .map(headers -> headers.resolve("include/spirv/unified1"))
        .filter(Files::isDirectory)
        .findFirst()
        .orElseThrow(
            () -> new IllegalStateException("no SPIR-V headers were found; see docs/building.md"));
  }

  /** Returns the values of an enum, if the grammar has it. */
  Optional<List<Entry>> values(String name) {
    return kinds.stream()
        .filter(kind -> kind.kind().equals(name))
        .findFirst()
        .map(Kind::enumerants);
  }
}
