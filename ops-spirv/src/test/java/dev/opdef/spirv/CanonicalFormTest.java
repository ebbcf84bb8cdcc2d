package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.rule.Effects;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What the examples of the rules do not show: all that must stay, and rules that MLIR gets wrong.
 */
final class CanonicalFormTest {
  private static final Canonicalizer CANONICALIZER = Canonicalizer.of(Modules.CONTEXT);

  static Stream<String> cases() {
    return Pattern.compile("// -----\\s*").splitAsStream(Modules.sample("cases/canonical"));
  }

  /** A case stays as it is, unless it says what it becomes. */
  @ParameterizedTest
  @MethodSource("cases")
  void becomes(String text) {
    List<String> forms = List.of(text.split("// becomes", -1));
    ModuleOp module = Modules.CONTEXT.parse(forms.get(0));
    assertThat(CANONICALIZER.run(module)).isEmpty();
    assertThat(module.verify()).isEmpty();
    assertThat(module.toString())
        .isEqualTo(Modules.CONTEXT.parse(forms.get(forms.size() - 1)).toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 : i8    | spirv.SDiv %c, %c : i8 | true
          0 : i8    | spirv.UDiv %c, %c : i8 | false
          255 : ui8 | spirv.SMod %c, %c : ui8 | false
          dense<[2, 0]> : vector<2xi8> | spirv.UMod %c, %c : vector<2xi8> | false
          """)
  void aDivisionRunsAheadOnlyByASafeConstant(String constant, String text, boolean speculatable) {
    ModuleOp module = Modules.CONTEXT.parse("%c = spirv.Constant " + constant + "\n" + text);
    assertThat(Effects.isSpeculatable(module.body().lastOp().orElseThrow()))
        .isEqualTo(speculatable);
  }

  @ParameterizedTest
  @CsvSource({"64, false", "65, true"})
  void anExtractionLooksPastOnlySoManyInsertions(int count, boolean stays) {
    StringBuilder text = new StringBuilder("func.func @f(%v0: vector<2xi32>, %x: i32) -> i32 {\n");
    for (int i = 0; i < count; i++) {
      text.append(
          "%%v%s = spirv.CompositeInsert %%x, %%v%s[%s : i32] : i32 into vector<2xi32>%n"
              .formatted(i + 1, i, Math.min(i, 1)));
    }
    text.append("%%r = spirv.CompositeExtract %%v%s[0 : i32] : vector<2xi32>%n".formatted(count));
    ModuleOp module = Modules.CONTEXT.parse(text + "return %r : i32\n}");
    assertThat(CANONICALIZER.run(module)).isEmpty();
    assertThat(module.toString().contains("CompositeExtract")).isEqualTo(stays);
  }
}
