package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.cli.io.Destination;
import dev.opdef.tools.GrammarException;
import dev.opdef.tools.GrammarImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** {@code opdef import}: writes declarations from a Khronos grammar. */
final class ImportCommand implements Command {
  @Override
  public String name() {
    return "import";
  }

  @Override
  public String summary() {
    return "Write declarations from a Khronos grammar, as a starting point.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> file =
        options.operands(
            "GRAMMAR.json", "1", "The grammar of SPIR-V or of an extended instruction set.");
    Supplier<Optional<Path>> folder =
        options.folder("output-dir", "The root of the sources; by default the current folder.");
    Supplier<Optional<String>> set =
        options.value(
            "set",
            "NAME",
            "The name by which a binary imports the set; by default from the file's name.");
    Supplier<Optional<String>> prefix =
        options.value("prefix", "PREFIX", "What stands between 'spirv.' and each op's name.");
    Supplier<Optional<String>> javaPackage =
        options.value("package", "NAME", "The Java package; by default the prefix in lower case.");
    BooleanSupplier missing =
        options.flag(
            "missing", "Write only the instructions and enums that no loaded dialect declares.");
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      Path grammar = FileNames.file(file.get().get(0));
      GrammarImporter.Builder importer = GrammarImporter.builder(grammar);
      set.get().ifPresent(importer::instructionSet);
      prefix.get().ifPresent(importer::prefix);
      javaPackage.get().ifPresent(importer::packageName);
      if (missing.getAsBoolean()) {
        importer.onlyMissingFrom(DialectLoader.context(dialects));
      }
      Map<Path, String> sources;
      try {
        sources =
            build(importer)
                .sourcesFor(
                    read(grammar),
                    warning -> streams.err().print(grammar + ": warning: " + warning + "\n"));
      } catch (GrammarException e) {
        streams.err().print(grammar + ": error: " + e.getMessage() + "\n");
        return false;
      }
      Path root = folder.get().orElseGet(() -> FileNames.fileOrFolder(""));
      writeNew(root, sources);
      streams.print(
          "Wrote "
              + sources.size()
              + " files to "
              + root.resolve(sources.keySet().iterator().next()).getParent()
              + "\n");
      return true;
    };
  }

  private static GrammarImporter build(GrammarImporter.Builder importer) {
    try {
      return importer.build();
    } catch (IllegalArgumentException badName) {
      throw CommandException.badCall(String.valueOf(badName.getMessage()));
    }
  }

  private static String read(Path grammar) {
    try {
      return new String(Files.readAllBytes(grammar), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw CommandException.cannot("read '" + grammar + "'", e);
    }
  }

  /** Writes all files or, if one of them exists, none. */
  private static void writeNew(Path root, Map<Path, String> sources) {
    for (Path source : sources.keySet()) {
      if (Files.exists(root.resolve(source), LinkOption.NOFOLLOW_LINKS)) {
        throw CommandException.failure(
            "'" + root.resolve(source) + "' exists already; nothing was written");
      }
    }
    sources.forEach(
        (source, text) -> {
          Path target = root.resolve(source);
          Destination.createFolder(target.resolveSibling(""));
          try {
            Files.writeString(target, text, StandardOpenOption.CREATE_NEW);
          } catch (IOException e) {
            throw CommandException.cannot("write '" + target + "'", e);
          }
        });
  }
}
