package dev.opdef.tools.internal.ods.source;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DocCommentTest {
  private static String comment(String summary, String description) {
    return String.join("\n", DocComment.of(new Doc(summary, description, List.of()), 0)) + "\n";
  }

  @Test
  void paragraphsListsAndCodeCarryOver() {
    String markdown =
        """
          Waters `bed`
          at once.

          - first
            of all
          - second

          ```mlir
          garden.row {
            garden.water @rose
          }
          ```
        """;
    assertThat(comment("waters a bed", markdown))
        .isEqualTo(
            """
            /**
             * Waters a bed.
             *
             * <p>Waters {@code bed} at once.
             *
             * <ul>
             *   <li>first of all
             *   <li>second
             * </ul>
             *
             * <pre>{@code
             * garden.row {
             *   garden.water @rose
             * }
             * }</pre>
             */
            """);
  }

  @Test
  void aSummaryEndsWithItsFirstParagraph() {
    assertThat(comment("digs\n  deep\n\n  ```mlir\n  garden.dig\n  ```", "Twice."))
        .isEqualTo(
            """
            /**
             * Digs deep.
             *
             * <pre>{@code
             * garden.dig
             * }</pre>
             *
             * <p>Twice.
             */
            """);
  }

  @Test
  void textCannotEndTheCommentOrBecomeMarkup() {
    assertThat(comment("*/ \\u000a @deprecated <b> `}*/`", ""))
        .isEqualTo("/** *&#47; &#92;u000a &#64;deprecated &lt;b&gt; <code>}*&#47;</code>. */\n");
    assertThat(comment("a", "```\n} */\n@x\n```"))
        .contains("<pre>\n * } *&#47;\n * &#64;x\n * </pre>");
  }

  @Test
  void headingsNumbersAndTablesCarryOver() {
    String markdown =
        """
        ### Steps
        1. dig
        2. sow

        3. wait
        ---
        | Seed | Depth |
        |:-----|------:|
        | `a`  | 1 \\| 2 |

        > Not in
        > winter.
        """;
    assertThat(comment("sows", markdown))
        .isEqualTo(
            """
            /**
             * Sows.
             *
             * <h2>Steps</h2>
             *
             * <ol>
             *   <li>dig
             *   <li>sow
             *   <li>wait
             * </ol>
             *
             * <table>
             *   <caption></caption>
             *   <tr> <th>Seed <th>Depth
             *   <tr> <td>{@code a} <td>1 | 2
             * </table>
             *
             * <p>Not in winter.
             */
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          **very** *deep*, _wet_ => <b>very</b> <i>deep</i>, <i>wet</i>
          **`a` first** => <b>{@code a} first</b>
          a * b * c, a*b*c, snake_case_name => a * b * c, a*b*c, snake_case_name
          *a `b* c` => *a <code>b* c</code>
          ``a ` b`` \\*x\\* => {@code a ` b} *x*
          x<sub>*i*</sub><sup>2</sup> <sup> => x<sub><i>i</i></sub><sup>2</sup> &lt;sup&gt;
          \\*/ => *&#47;
          [soil](https://example.com/a_(b)?c&d) => <a href="https://example.com/a_(b)?c&amp;d">soil</a>
          see <https://example.com> => see <a href="https://example.com">https://example.com</a>
          [`beds`](Beds.md#top), f[i](x) => {@code beds}, f[i](x)
          """)
  void inlineMarkupCarriesOver(String markdown, String html) {
    assertThat(InlineMarkdown.html(markdown)).isEqualTo(html);
  }
}
