package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Datum;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Text of LLVM 16 to 21. Each case in a resource has comments that say what must come of it. */
class UpgradeTest {
  private static final ParseOptions UPGRADE =
      ParseOptions.DEFAULT.withUnregistered(true).withUpgrading(true);

  private static Stream<Named<String>> cases(String resource) throws IOException {
    try (InputStream in = UpgradeTest.class.getResourceAsStream("/upgrade/" + resource)) {
      return Arrays.stream(
              new String(in.readAllBytes(), StandardCharsets.UTF_8).split("// -----\n"))
          .map(text -> Named.of(text.lines().findFirst().orElseThrow(), text));
    }
  }

  private static List<String> comments(String text, String label) {
    String start = "// " + label + ": ";
    List<String> found =
        text.lines()
            .filter(line -> line.startsWith(start))
            .map(line -> line.substring(start.length()))
            .toList();
    assertThat(found).isNotEmpty();
    return found;
  }

  /** Returns the upgraded text, which must be valid and stay as it is in a second run. */
  private static String upgraded(String old) {
    String text = Models.CONTEXT.parse(old, UPGRADE).toString();
    assertThat(Models.CONTEXT.parse(text, UPGRADE.withUpgrading(false)).toString()).isEqualTo(text);
    assertThat(Models.CONTEXT.parse(text, UPGRADE).toString()).isEqualTo(text);
    return text;
  }

  static Stream<Named<String>> numbers() throws IOException {
    return cases("numbers.txt");
  }

  /** The numbers are those that the version named in each case printed. */
  @ParameterizedTest
  @MethodSource("numbers")
  void computesWhatTheOldToolsDid(String old) {
    ModuleOp model = Models.CONTEXT.parse(upgraded(old));
    FuncOp function = model.body().operations(FuncOp.class).get(0);
    assertThat(Models.evaluate(model))
        .containsExactly(
            Datum.parse(
                comments(old, "gives").get(0),
                function.functionType().results().get(0),
                Models.CONTEXT));
  }

  static Stream<Named<String>> spellings() throws IOException {
    return cases("spellings.txt");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void printsTodaysSpelling(String old) {
    String text = upgraded(old);
    comments(old, "has").forEach(part -> assertThat(text).contains(part));
  }

  static Stream<Named<String>> refusals() throws IOException {
    return cases("refusals.txt");
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void reportsAllThatHasNoEqualToday(String old) {
    DiagnosticException refusal = assertThrows(DiagnosticException.class, () -> upgraded(old));
    assertThat(Models.messages(refusal.diagnostics()))
        .containsExactlyElementsIn(comments(old, "error"))
        .inOrder();
  }

  @Test
  void noFormChangesAnExampleOfTodayInAnOldText() {
    ParseOptions fragment = ParseOptions.DEFAULT.withFreeValues(true).withVerification(false);
    String old = "\n%old = \"tosa.const\"() {value = dense<1> : tensor<i8>} : () -> tensor<i8>";
    List<String> examples =
        Models.CONTEXT.ops().stream()
            .filter(op -> op.dialect().equals("tosa"))
            .flatMap(op -> op.examples().stream())
            .toList();
    assertThat(examples).isNotEmpty();
    for (String example : examples) {
      Operation todays = Models.CONTEXT.parse(example + old.replace("value", "values"), fragment);
      assertThat(Models.CONTEXT.parse(example + old, fragment.withUpgrading(true)).toString())
          .isEqualTo(todays.toString());
    }
  }
}
