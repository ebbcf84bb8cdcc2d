package dev.opdef.cli;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.tools.GrammarException;
import dev.opdef.tools.GrammarImporter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The part of {@code opdef import} that is about Khronos grammars. */
final class GrammarImport {
  private final Supplier<Optional<String>> set;
  private final Supplier<Optional<String>> prefix;

  GrammarImport(Options options) {
    set =
        options.value(
            "set",
            "NAME",
            "The name by which a binary imports a grammar's set; by default from the file's name.");
    prefix =
        options.value(
            "prefix",
            "PREFIX",
            "What stands between 'spirv.' and the name of each op of a grammar.");
  }

  /** Returns the sources, or else reports why there are none. */
  Optional<Map<Path, String>> sourcesFor(
      Path grammar, String json, ImportRequest request, Streams streams) {
    GrammarImporter.Builder importer = GrammarImporter.builder(grammar);
    set.get().ifPresent(importer::instructionSet);
    prefix.get().ifPresent(importer::prefix);
    request.javaPackage().ifPresent(importer::packageName);
    if (request.onlyMissing()) {
      importer.onlyMissingFrom(DialectLoader.context(request.dialects()));
    }
    try {
      return Optional.of(
          build(importer)
              .sourcesFor(
                  json, warning -> streams.err().print(grammar + ": warning: " + warning + "\n")));
    } catch (GrammarException e) {
      streams.err().print(grammar + ": error: " + e.getMessage() + "\n");
      return Optional.empty();
    }
  }

  /** Refuses a call that has these options, but no grammar. */
  void refuseOptions() {
    if (set.get().isPresent() || prefix.get().isPresent()) {
      throw CommandException.badCall("--set and --prefix apply only to a Khronos grammar");
    }
  }

  private static GrammarImporter build(GrammarImporter.Builder importer) {
    try {
      return importer.build();
    } catch (IllegalArgumentException badName) {
      throw CommandException.badCall(String.valueOf(badName.getMessage()));
    }
  }
}
