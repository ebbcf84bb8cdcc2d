package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class CheckExamplesCommandTest {
  @Test
  void everyShippedOpHasAnExampleThatPasses() {
    Call call = Call.of("check-examples", "--require-examples", "--require-worked-examples");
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
  void unknownNameIsABadCall() {
    Call call = Call.of("check-examples", "fnuc");
    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("did you mean 'func'?");
  }
}
