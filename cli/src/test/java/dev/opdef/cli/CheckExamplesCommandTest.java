package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Context;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CheckExamplesCommandTest {
  /** The rules take long, and each dialect's own tests hold them. */
  @Test
  void everyShippedOpHasAnExampleThatPasses() {
    ExampleChecker checker = ExampleChecker.of(Context.withInstalledDialects());
    ExampleChecker.Report report = checker.checkWithoutRules(List.of());
    assertThat(report.failures()).isEmpty();
    assertThat(report.withoutExample()).isEmpty();
    assertThat(checker.withoutWorkedExample(List.of())).isEmpty();
  }

  @Test
  void theExamplesThatPassAreCounted() {
    Call call =
        Call.of(
            "check-examples",
            "func",
            "spirv.mlir",
            "--require-examples",
            "--require-worked-examples");
    assertThat(call.err()).isEmpty();
    assertThat(call.out())
        .matches("([1-9]\\d+) of \\1 examples pass\n(.* was not evaluated: .*\n)*");
  }

  @Test
  void eachFaultIsNamed() {
    Call call =
        Call.of(
            "check-examples", "flawed", "--dialect-path=src/test/resources/dialects/Flawed.java");
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).isEqualTo("3 of 8 examples pass; ops without one: 1\n");
    assertThat(call.err())
        .contains(
            "<flawed.use example 2>:1:1: error: 'flawed.use' op operand #0 must be 32-bit float");
    assertThat(call.err()).contains("flawed.use %x : i8\n^\n");
    assertThat(call.err()).containsMatch("<flawed.use example 3>:1:\\d+: error: .*expected ':'");
    assertThat(call.err())
        .contains("<flawed.use example 4>: error: the example has no 'flawed.use' in it");
    assertThat(call.err())
        .contains("<flawed.lossy example>: error: it changes when it is printed and read back");
    assertThat(call.err())
        .contains("<!flawed.box example 3>: error: the example has no '!flawed.box' in it");
  }

  @Test
  void eachWrongRuleOfMlir22IsCaught() {
    Call call =
        Call.of(
            "check-examples",
            "wrong",
            "--dialect-path=src/test/resources/dialects/WrongRules.java");
    assertThat(call.out()).isEqualTo("0 of 9 examples pass\n");
    Map<String, String> evidence =
        Map.of(
            "timesZero", "from -0.0 to 0.0|before: \\[-0.0",
            "plusZero", "after:  \\[-0.0",
            "castOfTruth", "before: 1.0 : f32\n  after:  -1.0",
            "castToTruth", "dense<2.500000e-01>",
            "wholeRange", "nan_mode = IGNORE",
            "negatedTwice", "before: \\[-127.*\n  after:  \\[-128",
            "carryFirst", "changes the result in part #0",
            "pastInsertion", "changes the result at element \\[1\\]",
            "ofRemainder", "ArithmeticException");
    for (String failure : call.err().split("(?m)^<WrongRules\\.(?=\\w)", -1)) {
      if (!failure.isEmpty()) {
        assertThat(failure).containsMatch(evidence.get(failure.substring(0, failure.indexOf(' '))));
      }
    }
  }

  @Test
  void unknownNameIsABadCall() {
    Call call = Call.of("check-examples", "fnuc");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("did you mean 'func'?");
  }
}
