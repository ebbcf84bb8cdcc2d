package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.io.Destination;
import dev.opdef.tools.OdsImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** {@code opdef import}: writes declarations from TableGen files, or from a Khronos grammar. */
final class ImportCommand implements Command {
  /** The member that {@code llvm-tblgen} puts in all of its JSON, and that no grammar has. */
  private static final String RECORDS_MARK = "\"!instanceof\"";

  @Override
  public String name() {
    return "import";
  }

  @Override
  public String summary() {
    return "Write declarations from TableGen files or from a Khronos grammar.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> operands =
        options.operands(
            "FILE",
            "1..*",
            "A .td file, or its JSON from llvm-tblgen --dump-json; or else one Khronos grammar.");
    Supplier<Optional<Path>> folder =
        options.folder("output-dir", "The root of the sources; by default the current folder.");
    Supplier<Optional<String>> javaPackage =
        options.value(
            "package",
            "NAME",
            "The Java package that holds each dialect's own; for a grammar, the package.");
    BooleanSupplier missing =
        options.flag(
            "missing", "Write only what no loaded dialect declares, and build on the rest.");
    OdsImport ods = new OdsImport(options);
    GrammarImport grammar = new GrammarImport(options);
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      ImportRequest request =
          new ImportRequest(javaPackage.get(), missing.getAsBoolean(), dialects);
      Path root = folder.get().orElseGet(() -> FileNames.fileOrFolder(""));
      List<Path> files = operands.get().stream().map(FileNames::file).distinct().toList();
      Map<String, String> texts = new LinkedHashMap<>();
      for (Path file : files) {
        String text = read(file);
        boolean isJson = !file.toString().endsWith(".td");
        if (isJson && !text.contains(RECORDS_MARK) && files.size() == 1) {
          Optional<Map<Path, String>> sources = grammar.sourcesFor(file, text, request, streams);
          if (sources.isPresent()) {
            writeNew(root, sources.get(), streams);
          }
          return sources.isPresent();
        }
        texts.put(file.toString(), isJson ? text : ods.recordsOf(file));
      }
      grammar.refuseOptions();
      OdsImporter.Result result = ods.sourcesFor(texts, request);
      writeNew(root, result.sources(), streams);
      streams.print(
          result.summaries().stream().map(OdsImport::describe).collect(Collectors.joining()));
      return true;
    };
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw CommandException.cannot("read '" + file + "'", e);
    }
  }

  /** Writes all files or, if one of them exists, none. */
  private static void writeNew(Path root, Map<Path, String> sources, Streams streams)
      throws IOException {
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
    Set<Path> folders =
        sources.keySet().stream()
            .map(source -> root.resolve(source).resolveSibling(""))
            .collect(Collectors.toSet());
    Path shown = folders.size() == 1 ? folders.iterator().next() : root;
    streams.print(
        sources.isEmpty()
            ? "Nothing is missing\n"
            : "Wrote "
                + sources.size()
                + " files to "
                + (shown.toString().isEmpty() ? "." : shown)
                + "\n");
  }
}
