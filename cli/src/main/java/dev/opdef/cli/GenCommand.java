package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.Compilation;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.cli.compile.StagedDocs;
import dev.opdef.cli.io.Destination;
import dev.opdef.cli.io.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** {@code opdef gen}: runs the annotation processor with no build tool. */
final class GenCommand implements Command {
  @Override
  public String name() {
    return "gen";
  }

  @Override
  public String summary() {
    return "Check declarations, and generate their Java code and their reference.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> sources =
        options.operands("FILE.java", "1..*", "The declarations: files, or folders to search.");
    Supplier<Optional<Path>> javaOut =
        options.folder("java-out", "Write the generated Java code and service files here.");
    Supplier<Optional<Path>> docsOut =
        options.folder("docs-out", "Write the Markdown reference here.");
    ClassLoader dialects = options.dialectPath();

    return streams -> {
      List<Path> files = new ArrayList<>();
      for (String source : sources.get()) {
        files.addAll(Compilation.sourcesAt(FileNames.fileOrFolder(source)));
      }
      try (Compilation compilation = new Compilation(files, DialectLoader.pathsOf(dialects))) {
        docsOut.get().ifPresent(compilation::writeDocsFor);
        Optional<StagedDocs> docs =
            docsOut.get().map(folder -> new StagedDocs(folder, compilation.docs()));
        if (!compilation.run(streams.err())) {
          return false;
        }
        javaOut.get().ifPresent(folder -> copy(compilation.java(), "", folder));
        javaOut.get().ifPresent(folder -> copy(compilation.classes(), "META-INF", folder));
        docs.ifPresent(StagedDocs::commit);
        return true;
      }
    };
  }

  private static void copy(Path from, String part, Path to) {
    for (Path file : Folders.files(from.resolve(part))) {
      Destination.copy(file, to.resolve(from.relativize(file)));
    }
  }
}
