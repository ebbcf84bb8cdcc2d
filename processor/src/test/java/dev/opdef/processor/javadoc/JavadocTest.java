package dev.opdef.processor.javadoc;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class JavadocTest {
  @Test
  void textCannotEndTheCommentOrOpenATag() {
    assertThat(Javadoc.escape("*/ \\u002a {@link X} <b> & \u03c0 \\frac"))
        .isEqualTo("*&#47; &#92;u002a {&#64;link X} &lt;b&gt; &amp; &#960; \\frac");
  }

  @Test
  void quotesTheFirstParagraphWithoutLinks() {
    assertThat(Javadoc.quote("Like {@link #lhs},\nbut {@code < 0}.\n\n<p>More."))
        .isEqualTo("Like lhs, but &lt; 0.");
  }

  @Test
  void dollarSignsAreNoPlaceholders() {
    assertThat(new Javadoc().paragraph("Takes $lhs.").parameter("x", "Or $L.").build().toString())
        .isEqualTo("Takes $lhs.\n\n@param x Or $L.\n");
  }
}
