package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the author of a dialect is told about its bugs, and about mistakes in its text. */
class OwnDialectErrorsTest {
  private static final String DIALECT = "--dialect-path=src/test/resources/dialects/Crashing.java";
  private static final String PROGRAM =
      """
      func.func @main() -> i8 {
        %zero = arith.constant 0 : i8
        %y = crashing.invert %zero
        return %y : i8
      }
      """;

  @ParameterizedTest
  @CsvSource({"run, --entry=main", "opt, --canonicalize"})
  void aMeaningThatThrowsIsAnErrorAtItsOp(String command, String option) {
    Call call = Call.withInput(PROGRAM, command, option, DIALECT);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains(":3:8: error: 'crashing.invert' op has a meaning that threw");
    assertThat(call.err()).containsMatch("note: thrown in .*invert.Crashing.java:");
    assertThat(call.err()).doesNotContain("internal error");
  }

  @Test
  void aMisspeltOptionalCaseIsAnsweredWithTheCases() {
    Call call = Call.withInput(PROGRAM.replace("invert", "invert upward"), "opt", DIALECT);
    assertThat(call.err()).containsMatch("(?i)expected SSA operand, or one of: down, up\n");
  }
}
