package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class ExplainCommandTest {
  @Test
  void showsAnEntryOfAUsersDialectByAFormerName() {
    Call call =
        Call.of("explain", "lamp.darken", "--dialect-path=src/test/resources/dialects/Lamp.java");
    assertThat(call.out()).startsWith("lamp.dim\n\nDims lamps to $\\frac{1}{2}$ of |level|.\n");
    assertThat(call.out())
        .contains("\nExample\n  %b = lamp.dim <FAST> %a, %level : <4 of i8>, f32\n");
    assertThat(call.out()).contains("LampOps.dim(");
  }

  @Test
  void listsADialectOrAll() {
    assertThat(Call.of("explain", "func").out()).containsMatch("\n  func.call +\\w");
    assertThat(Call.of("explain", "func").out()).doesNotContain("quant");
    assertThat(Call.of("explain").out())
        .containsMatch("(?s)\nfunc\n  func.call .*\nquant\n  !quant.any ");
  }

  @Test
  void sigilMayBeLeftOut() {
    assertThat(Call.of("explain", "quant.uniform").out()).startsWith("!quant.uniform\n");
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
