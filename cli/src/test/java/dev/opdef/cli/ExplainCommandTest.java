package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
  @Test
  void showsAnEntryOfAUsersDialectByAFormerName() {
    Call call =
        Call.of("explain", "lamp.darken", "--dialect-path=src/test/resources/dialects/Lamp.java");
    assertThat(call.out()).startsWith("lamp.dim\n\nDims lamps to $\\frac{1}{2}$ of |level|.\n");
    assertThat(call.out())
        .contains("\nExample\n  %b = lamp.dim <FAST> %a, %level : <4 of i8>, f32\n");
    assertThat(call.out()).contains("new LampOps(builder)");
  }

  @Test
  void listsADialectOrAll() {
    assertThat(Call.of("explain", "func").out()).containsMatch("\n  func.call +\\w");
    assertThat(Call.of("explain", "func").out()).doesNotContain("quant");
    assertThat(Call.of("explain").out())
        .containsMatch("(?s)\nfunc\n  func.call .*\nquant\n  !quant.any ");
  }

  @Test
  void readsTheTextOfTheFirstRelease(@TempDir Path classes) throws IOException {
    describe(
        classes,
        "reference.txt",
        """
        \fold\told\tIs old.
        Is old.
        \fold.add\told\tAdds.
        Adds.

        Example
          old.add

        Declared by old.AddOp. See the specification
        <https://example.org/add>.
        """);
    assertThat(Call.of("explain", "old", "--dialect-path", classes).out())
        .isEqualTo("old\n\nIs old.\n\n  old.add  Adds.\n");
    assertThat(Call.of("explain", "old.add", "--dialect-path", classes).out())
        .isEqualTo(
            """
            old.add

            Adds.

            Example
              old.add

            Declared by old.AddOp. See the specification <https://example.org/add>.
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"version": 2, "chapters": 7}                | is of version 2, and this opdef reads up to 1
          {"version": 1, "chapters": [{"name": "a"}]}  | is damaged in its 'chapters'
          {"version": 1, "chapters": [{"name": "a", "folder": "../a", "home": true, "summary": "", "pages": []}]} | is damaged
          {"version": 1                                | is damaged
          []                                           | is damaged in its 'version'
          """)
  void refusesADescriptionThatItCannotRead(String json, String refusal, @TempDir Path classes)
      throws IOException {
    describe(classes, "reference.json", json);
    Call call = Call.of("explain", "--dialect-path", classes);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("reference.json " + refusal);
  }

  private static void describe(Path classes, String file, String text) throws IOException {
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/opdef")).resolve(file), text);
    Files.createFile(classes.resolve("Any.class"));
  }

  @Test
  void detailsAreListedApart() {
    assertThat(Call.of("explain", "tosa").out())
        .containsMatch("(?s)\n  tosa.yield .*\n  Rewrites:\n.*  MulOp.byZero ");
    assertThat(Call.of("explain", "MulOp.byZero").out()).startsWith("MulOp.byZero\n");
  }

  @Test
  void anEntryDefinesTheConstraintsThatItNames() {
    String entry = Call.of("explain", "tosa.conv2d").out();
    assertThat(entry)
        .contains("\nConstraints named above\n  - 1D tensor: A tensor of numbers that");
    assertThat(entry).doesNotContain("5D tensor");
  }

  @Test
  void sigilMayBeLeftOut() {
    assertThat(Call.of("explain", "quant.uniform").out()).startsWith("!quant.uniform\n");
  }

  @Test
  void aJavaNameServesToo() {
    assertThat(Call.of("explain", "tosa.NumberTensor").out()).startsWith("tensor of numbers\n");
  }

  @Test
  void suggestsANearName() {
    Call call = Call.of("explain", "func.retrun");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err())
        .isEqualTo("opdef: error: nothing is named 'func.retrun'; did you mean 'func.return'?\n");
    assertThat(Call.of("explain", "call_indirect").err())
        .contains("did you mean 'func.call_indirect'?");
  }
}
