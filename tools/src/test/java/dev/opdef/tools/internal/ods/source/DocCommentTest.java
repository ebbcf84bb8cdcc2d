package dev.opdef.tools.internal.ods.source;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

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
  void textCannotEndTheCommentOrBecomeMarkup() {
    assertThat(comment("*/ \\u000a @deprecated <b> `}*/`", ""))
        .isEqualTo("/** *&#47; &#92;u000a &#64;deprecated &lt;b&gt; <code>}*&#47;</code>. */\n");
    assertThat(comment("a", "```\n} */\n@x\n```"))
        .contains("<pre>\n * } *&#47;\n * &#64;x\n * </pre>");
  }
}
