package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Replaces a file of another user, which only root can set up. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(named = "user.name", matches = "root")
class OwnershipTest {
  private static final String ACCESS = "unix:uid,gid,mode";

  @TempDir Path folder;
  private Path file;
  private Map<String, Object> before;

  @BeforeEach
  void giveAFileAway() throws IOException {
    file = Files.writeString(folder.resolve("a.mlir"), "// A comment, longer than the result.");
    Files.setAttribute(file, "unix:uid", 4321);
    Files.setAttribute(file, "unix:gid", 8765);
    Files.setAttribute(file, "unix:mode", 02770);
    before = Files.readAttributes(file, ACCESS);
  }

  @AfterEach
  void onlyTheContentsHaveChanged() throws IOException {
    assertThat(Files.readString(file).strip()).isEqualTo("module {\n}");
    assertThat(Files.readAttributes(file, ACCESS)).isEqualTo(before);
    assertThat(folder.toFile().list()).asList().containsExactly("a.mlir");
  }

  @Test
  void ownerGroupAndModeStay() {
    assertThat(Call.of("opt", file, "-o", file).err()).isEmpty();
  }

  @Test
  void theyStayForAUserWhoMayNotGiveFilesAway() throws Exception {
    ProcessBuilder withoutChown =
        new ProcessBuilder(
            "setpriv",
            "--bounding-set=-chown",
            "--inh-caps=-chown",
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "opt",
            file.toString(),
            "-o",
            file.toString());

    assertThat(Call.finish(withoutChown.start()).status()).isEqualTo(0);
  }
}
