package dev.opdef.cli.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.cli.call.CommandException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
  @TempDir Path folder;

  private static boolean writeWord(OutputStream out) throws IOException {
    out.write("new".getBytes(StandardCharsets.UTF_8));
    return true;
  }

  @Test
  void aFaultHalfwayLeavesTheOldFileAndNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    Destination.Producer breaksOff =
        out -> {
          writeWord(out);
          throw new IOException("No space left on device");
        };
    assertThat(assertThrows(CommandException.class, () -> Destination.write(file, breaksOff)))
        .hasMessageThat()
        .isEqualTo("cannot write '" + file + "': No space left on device");
    assertThat(Files.readString(file)).isEqualTo("old");
    assertThat(Folders.files(folder)).containsExactly(file);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void linksAndPermissionsStay() throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("out"));
    Destination.write(link, DestinationTest::writeWord);
    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readString(file)).isEqualTo("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void aFolderIsNotReplaced() {
    assertThrows(
        CommandException.class, () -> Destination.write(folder, DestinationTest::writeWord));
    assertThat(Files.isDirectory(folder)).isTrue();
  }
}
