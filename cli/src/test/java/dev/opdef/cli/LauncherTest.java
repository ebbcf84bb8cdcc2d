package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code ./opdef} in a checkout of one source file, with a script in Maven's place. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class LauncherTest {
  /** Builds a command that prints its arguments and its input. */
  private static final String MAVEN =
      """
      #!/bin/sh
      echo built >>builds
      echo noise
      cat
      if grep -q broken cli/src/main/Source; then exit 1; fi
      bin=cli/target/quick/dist/opdef-1/bin
      mkdir -p $bin $bin/../lib launcher/target/quick/dependency
      : >launcher/target/quick/opdef-launcher-1.jar
      printf '#!/bin/sh\\nprintf "[%%s]" "$@"\\ncat\\n' >$bin/opdef
      chmod +x $bin/opdef
      """;

  @TempDir Path folder;
  private Path checkout;
  private Path source;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = folder.resolve("a checkout");
    source = Files.createDirectories(checkout.resolve("cli/src/main")).resolve("Source");
    Files.writeString(source, "");
    Files.writeString(checkout.resolve("pom.xml"), "");
    Files.writeString(checkout.resolve("cli/pom.xml"), "");
    Files.copy(Path.of("../opdef"), checkout.resolve("opdef"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.createSymbolicLink(folder.resolve("link"), Path.of("a checkout/opdef"));
    Path maven = Files.writeString(folder.resolve("mvn"), MAVEN);
    Files.setPosixFilePermissions(maven, PosixFilePermissions.fromString("rwx------"));
  }

  @Test
  void twoStartsAtOnceShareOneSilentBuild() throws Exception {
    for (Process process : List.of(start(), start())) {
      Call call = Call.finish(process);
      assertThat(call.out()).isEqualTo("[opt][a b]input");
      assertThat(call.err()).doesNotContain("noise");
      assertThat(call.status()).isEqualTo(0);
    }
    assertThat(Call.finish(start()).err()).isEmpty();
    assertThat(Files.readAllLines(checkout.resolve("builds"))).hasSize(1);
  }

  @Test
  void aNewerSourceIsBuiltAndAFailedBuildRunsNothing() throws Exception {
    assertThat(Call.finish(start()).status()).isEqualTo(0);
    Files.writeString(source, "broken");
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));

    Call call = Call.finish(start());
    assertThat(call.err()).endsWith("noise\nopdef: error: the build failed\n");
    assertThat(call.out()).isEmpty();
    assertThat(call.status()).isEqualTo(1);
  }

  @Test
  void aLostRecordOfTheBuildIsMadeAnew() throws Exception {
    assertThat(Call.finish(start()).status()).isEqualTo(0);
    for (String record : List.of("", "build-that-is-gone\n")) {
      Files.writeString(checkout.resolve("target/launcher/current"), record);
      assertThat(Call.finish(start()).out()).isEqualTo("[opt][a b]input");
    }
  }

  private Process start() throws IOException {
    Path input = Files.writeString(Files.createTempFile(folder, "input", ""), "input");
    ProcessBuilder launcher = new ProcessBuilder("./link", "opt", "a b");
    launcher.environment().put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    return launcher.directory(folder.toFile()).redirectInput(input.toFile()).start();
  }
}
