package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the calls, {@code ~} is the test's folder, and {@code ?} a byte that is not UTF-8. */
class FileNamesTest {
  private static final String TEXT = "func.func private @f()";

  @TempDir Path folder;

  @BeforeEach
  void writeInputs() throws IOException {
    Files.writeString(folder.resolve("in.mlir"), TEXT);
    Files.writeString(folder.resolve("in.json"), "{\"instructions\": []}");
    Files.writeString(folder.resolve("In.java"), "interface In {}");
  }

  private Call call(String words) {
    return Call.of(
        Stream.of(words.split(" "))
            .map(word -> word.replace('?', (char) 0xFFFD).replace("~", folder.toString()))
            .toArray());
  }

  private void assertRefused(String words, String reason) throws IOException {
    Call call = call(words);
    assertThat(call.err()).matches("opdef: error: cannot use '.*': " + reason + "\n");
    assertThat(call.status()).isEqualTo(1);
    assertThat(folder.toFile().list()).asList().containsExactly("in.mlir", "in.json", "In.java");
    assertThat(Files.readString(folder.resolve("in.mlir"))).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "opt ~/in.mlir -o ~/new/",
        "opt ~/in.mlir -o ~/new//",
        "opt ~/in.mlir -o ~/in.mlir/",
        "opt ~/in.mlir -o -/",
        "opt ~/in.mlir/",
        "translate --serialize-spirv ~/in.mlir -o=~/new/",
        "export-irdl func -o ~/new/",
        "export-irdl func --ir ~/in.mlir/",
        "import ~/in.json/ --output-dir ~"
      })
  void aFileHasNoSlashAtItsEnd(String words) throws IOException {
    assertRefused(words, "a name that ends in a slash is a folder's, and a file is needed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gen ~/In.java/",
        "opt ~/in.mlir --dialect-path ~/In.java/",
        "opt ~/in.mlir --output-dir ~/in.mlir/"
      })
  void aSlashAsksForAFolder(String words) throws IOException {
    assertRefused(words, "Not a directory");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "opt ~/in.mlir -o ~/a?",
        "opt ~/in.mlir --output-dir ~/a?",
        "opt ~/a?.mlir",
        "explain --dialect-path ~/a?.jar",
        "export-irdl func -o ~/a?",
        "gen ~/a?.java",
        "gen ~/In.java --java-out ~/a?",
        "gen ~/In.java --docs-out ~/a?",
        "import ~/a?.json",
        "import ~/in.json --output-dir ~/a?"
      })
  void aNameThatLostAByteIsRefused(String words) throws IOException {
    assertRefused(words, "the name is not valid UTF-8");
  }

  @Test
  void anEmptyNameIsRefused() throws IOException {
    assertRefused("opt ~/in.mlir -o=", "the name is empty");
  }

  @Test
  void theOtherInputsGoOnIntoAFolderWithASlash() {
    Call call = call("opt --output-dir ~/out/ ~/a?.mlir ~/in.mlir");

    assertThat(call.status()).isEqualTo(1);
    assertThat(folder.resolve("out").toFile().list()).asList().containsExactly("in.mlir");
  }
}
