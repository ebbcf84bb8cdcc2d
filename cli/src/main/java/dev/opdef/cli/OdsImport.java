package dev.opdef.cli;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.tools.OdsException;
import dev.opdef.tools.OdsImporter;
import dev.opdef.tools.TableGen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of {@code opdef import} that is about TableGen files. */
final class OdsImport {
  private final Supplier<List<Path>> includeFolders;
  private final Supplier<Optional<Path>> program;
  private @Nullable TableGen tableGen;

  OdsImport(Options options) {
    includeFolders = options.folders('I', "Look here for the files that a .td file includes.");
    program = options.file("tblgen", "The llvm-tblgen to run; by default the newest on the PATH.");
  }

  String recordsOf(Path file) {
    try {
      if (tableGen == null) {
        tableGen = program.get().map(TableGen::at).orElseGet(TableGen::onPath);
      }
      return tableGen.records(file, includeFolders.get());
    } catch (OdsException e) {
      throw CommandException.failure(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw CommandException.cannot("run llvm-tblgen", e);
    }
  }

  OdsImporter.Result sourcesFor(Map<String, String> records, ImportRequest request) {
    try {
      return importer(request).sourcesFor(records);
    } catch (OdsException e) {
      throw CommandException.failure(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw CommandException.cannot("compile the declarations", e);
    }
  }

  private static OdsImporter importer(ImportRequest request) {
    OdsImporter.Builder importer =
        OdsImporter.builder()
            .buildingOn(
                DialectLoader.context(request.dialects()),
                DialectLoader.pathsOf(request.dialects()));
    try {
      request.javaPackage().ifPresent(importer::parentPackage);
    } catch (IllegalArgumentException badName) {
      throw CommandException.badCall(String.valueOf(badName.getMessage()));
    }
    return (request.onlyMissing() ? importer.onlyMissing() : importer).build();
  }

  /** Returns the lines that say how much of a dialect has carried over. */
  static String describe(OdsImporter.Summary summary) {
    String counts =
        String.format(
            Locale.ROOT,
            "%s: ops: %d (%d lost their custom form); types and attributes: %d (%d kept as text);"
                + " left in C++: predicates: %d, verifiers: %d\n"
                + "  accepts undeclared types and attributes; to refuse them, remove keepsUnknown"
                + " from package-info.java\n",
            summary.dialect(),
            summary.ops(),
            summary.genericOps(),
            summary.typesAndAttributes(),
            summary.keptAsText(),
            summary.uncheckedPredicates(),
            summary.missingVerifiers());
    return summary.leftOut().isEmpty()
        ? counts
        : counts + "  left out: " + String.join(", ", summary.leftOut()) + "\n";
  }
}
