package dev.opdef.ir.internal.text;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.internal.Limits;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
  @ParameterizedTest
  @ValueSource(strings = {"[", "{a = ", "tuple<", "(", "distinct[0]<", "loc(fused<"})
  void refusesDeepNesting(String opener) {
    assertThat(Texts.refusal(opener.repeat(100_000))).contains("nesting is limited");
  }

  @Test
  void refusesDeepNestingInsideLiterals() {
    assertThat(Texts.refusal("dense<" + "[".repeat(100_000))).contains("nesting is limited");
    assertThat(Texts.refusal("loc(" + "callsite(".repeat(100_000))).contains("nesting is limited");
    assertThat(Texts.refusal("affine_map<(i) -> (" + "(".repeat(100_000)))
        .contains("expression is limited");
    assertThat(Texts.refusal("affine_map<(i) -> (i" + " floordiv 3".repeat(100_000)))
        .contains("expression is limited");
  }

  @Test
  void takesNestingUpToTheLimit() {
    String text = "[".repeat(Limits.MAX_NESTING) + "]".repeat(Limits.MAX_NESTING);
    assertThat(Texts.read(Texts.printFile(Texts.read(text))).toString()).isEqualTo(text);
  }

  @Test
  void countsNestingThroughAliases() {
    assertThat(Texts.refusal(chain("#a0 = 1", "#a%1$d = [#a%2$d]", 10_000)))
        .contains("nesting is limited");
  }

  @Test
  void refusesAliasesThatDouble() {
    assertThat(Texts.refusal(chain("#a0 = 1", "#a%1$d = [#a%2$d, #a%2$d]", 60)))
        .contains("aliases may expand");
    assertThat(Texts.refusal(chain("!a0 = i1", "!a%1$d = tuple<!a%2$d, !a%2$d>", 60)))
        .contains("aliases may expand");
  }

  @Test
  void refusesLongNumbers() {
    assertThat(Texts.refusal("9".repeat(1_000_000))).contains("a number is limited");
  }

  @Test
  void refusesShapesWhoseElementCountOverflows() {
    assertThat(Texts.refusal("tensor<4294967296x2147483648xi8>")).contains("a shape is limited");
    assertThat(Texts.read("tensor<9223372036854775807x1xi8>").toString())
        .isEqualTo("tensor<9223372036854775807x1xi8>");
  }

  @Test
  void refusesVeryWideElements() {
    assertThat(Texts.refusal("dense<[1, 2]> : tensor<2xi16777215>"))
        .contains("limited to 4096 bits");
  }

  private static String chain(String first, String pattern, int length) {
    StringBuilder text = new StringBuilder(first);
    for (int i = 1; i < length; i++) {
      text.append('\n').append(String.format(Locale.ROOT, pattern, i, i - 1));
    }
    return text.toString();
  }

  @Test
  void namesACharacterThatCannotBeSeen() {
    assertThat(Texts.refusal("\u001B[31mi32")).contains("unexpected character: an escape code");
    assertThat(Texts.refusal("\u0007i32")).contains("the control code 0x07");
  }
}
