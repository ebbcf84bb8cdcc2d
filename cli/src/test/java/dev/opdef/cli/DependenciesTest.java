package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.processor.OpdefProcessor;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The command runs on the class path, where no module keeps it from a library's internals. */
class DependenciesTest {
  private static final Pattern NO_API =
      Pattern.compile("dev\\.opdef\\.(\\w+\\.)*(internal|generated|processor)\\.[\\w.$]+");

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
    assertThat(used).containsExactly(OpdefProcessor.class.getName());
  }
}
