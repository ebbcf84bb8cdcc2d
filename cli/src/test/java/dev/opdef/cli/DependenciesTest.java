package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the code to limits that no module can enforce. */
class DependenciesTest {
  private static final Pattern NO_API =
      Pattern.compile("dev\\.opdef\\.(\\w+\\.)*(internal|generated|processor)\\.[\\w.$]+");

  private static final Pattern IMPLEMENTATION =
      Pattern.compile("dev\\.opdef\\.[\\w.]*generated\\.(\\w+Impl\\b|\\*)");

  /** The generated API, such as {@code SpirvMembers}, is all that it needs. */
  @Test
  void noHandWrittenFileNamesAnImplementation() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (Path parent : List.of(Path.of(".."), Path.of("../examples"))) {
      try (Stream<Path> modules = Files.list(parent)) {
        modules.forEach(module -> sources.addAll(Folders.files(module.resolve("src"))));
      }
    }
    // A module has to name the class that provides each of its passes.
    sources.removeIf(
        file -> !file.toString().endsWith(".java") || file.endsWith("module-info.java"));
    List<Path> offenders = new ArrayList<>();
    for (Path source : sources) {
      if (IMPLEMENTATION.matcher(Files.readString(source)).find()) {
        offenders.add(source);
      }
    }

    assertThat(sources).contains(Path.of("../cli/src/main/java/dev/opdef/cli/Main.java"));
    assertThat(offenders).isEmpty();
  }

  /** The command runs on the class path, where nothing keeps it from a library's internals. */
  @Test
  void theCommandUsesOnlyWhatAnyProgramMay() throws URISyntaxException {
    Path classes = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    StringWriter report = new StringWriter();
    PrintWriter out = new PrintWriter(report, true);

    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-verbose:class", classes.toString());

    List<String> used =
        NO_API.matcher(report.toString()).results().map(MatchResult::group).distinct().toList();
    assertThat(report.toString()).contains("dev.opdef.ir.Context");
    assertThat(used).isEmpty();
  }
}
