package dev.opdef.processor.markdown;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.internal.reference.Markdown;
import dev.opdef.ir.internal.reference.PlainText;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProseTest {
  private static String markdown(String doc) {
    return new Markdown(type -> Optional.empty()).parts(Prose.parts(doc));
  }

  @Test
  void paragraphsAreJoinedAndBlockTagsDropped() {
    assertThat(markdown("One\ntwo.\n\n<p>Three {@code a < b}.\n\n@see Other"))
        .isEqualTo("One two.\n\nThree `a < b`.");
  }

  @Test
  void linksToJavaBecomeNames() {
    assertThat(
            markdown("{@link dev.toy.AddOp#lhs}, {@link #rhs()}, {@linkplain #of(int, int) made}"))
        .isEqualTo("`AddOp.lhs`, `rhs()`, made");
  }

  @Test
  void textStaysText() {
    assertThat(
            markdown("a*b*c _x_ in_side [y](z) tensor<4xf32> <script> \\d &amp;lt; $lhs or $rhs"))
        .isEqualTo(
            "a\\*b\\*c \\_x\\_ in_side \\[y\\](z) tensor\\<4xf32> \\<script> \\\\d \\&lt; \\$lhs or \\$rhs");
    assertThat(markdown("# no heading<p>- no list<p>1. nor this<p>1.5 is a number"))
        .isEqualTo("\\# no heading\n\n\\- no list\n\n1\\. nor this\n\n1.5 is a number");
  }

  @Test
  void formulasSurvive() {
    assertThat(markdown("Is $\\frac{1}{1 + e^{-x}}$, or $$a_i * b_i$$ and e<sup>x</sup>."))
        .isEqualTo("Is $`\\frac{1}{1 + e^{-x}}`$, or $`a_i * b_i`$ and e<sup>x</sup>.");
  }

  @Test
  void codeMayHoldBackticksAndAnnotations() {
    assertThat(markdown("{@code `,`}{@code x}")).isEqualTo("`` `,` ``<!---->`x`");
    assertThat(markdown("<pre>{@code\n@Op\n  ```\n}</pre>After."))
        .isEqualTo("````text\n@Op\n  ```\n````\n\nAfter.");
  }

  @Test
  void listsNest() {
    assertThat(markdown("<ol><li>a<ul><li>b</li><li>c</ul><li>d</ol>"))
        .isEqualTo("1. a\n\n   - b\n   - c\n2. d");
  }

  @Test
  void barsSurviveInTables() {
    assertThat(
            markdown("<table><tr><th>Op<th>Is</tr><tr><td>or</td><td>{@code a | b}, |x|</table>"))
        .isEqualTo("| Op | Is |\n|---|---|\n| or | `a \\| b`, \\|x\\| |");
  }

  @Test
  void onlyHarmlessLinksAreKept() {
    assertThat(
            markdown("<a href=\"https://example.org/a(b)\">x</a> <a href='javascript:f()'>y</a>"))
        .isEqualTo("[x](https://example.org/a%28b%29) y");
  }

  @Test
  void brokenMarkupLosesNoWords() {
    assertThat(markdown("<b>bold <p>next </ul>{@code open"))
        .isEqualTo("<b>bold </b>\n\nnext\n\n{@code open");
    assertThat(markdown("<ul><li>".repeat(10_000) + "deep")).endsWith("deep");
  }

  @Test
  void terminalTablesAreAligned() {
    assertThat(
            PlainText.parts(
                Prose.parts(
                    "<h2>Cases</h2><table><tr><th>Name<th>Is<tr><td>a<td>x<sup>2</sup></table>")))
        .isEqualTo("Cases\n  Name  Is\n  a     x^2");
  }
}
