package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A stale version would still resolve from the local repository, and test the wrong jars. */
class VersionTest {
  private static final Path EXAMPLE = Path.of("../examples/custom-dialect");
  private static final String VERSION = System.getProperty("opdef.version");

  @Test
  void theExampleProjectAsksForThisVersion() throws IOException {
    assertThat(Files.readString(EXAMPLE.resolve("pom.xml")))
        .contains("<opdef.version>" + VERSION + "</opdef.version>");
    assertThat(Files.readString(EXAMPLE.resolve("build.gradle")))
        .contains("opdefVersion = '" + VERSION + "'");
  }
}
