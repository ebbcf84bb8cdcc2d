package dev.opdef.processor.javadoc;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocScannerTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          One. Two.                                       => One.
          Is 1.5 <b>more</b>? Yes.                        => Is 1.5 more?
          Like {@code a. b} or <code>c. d</code>. More.   => Like a. b or c. d.
          Some, {@literal e.g.} this. More.               => Some, e.g. this.
          No stop <p>Next.                                => No stop
          {@summary One. Two} Three.                      => One. Two
          {@return the {@code sum}} More.                 => Returns the sum.
          {@return it.}                                   => Returns it.
          An {@index "inner product" of vectors} here.    => An inner product here.
          An {@index axis the line}{@docRoot}.            => An axis.
          See {@link Map#get(Object) the <i>getter</i>}.  => See the getter.
          &alpha;&rArr;&frac12;&NotEqualTilde; &lt;T&gt;  => \u03b1\u21d2\u00bd\u2242\u0338 <T>
          &#x10FFFD;&#1114109;&#00000065;                 => \udbff\udffd\udbff\udffdA
          &#1114112; &#xD800; &#0; &#99999999999; &nope;  => &#1114112; &#xD800; &#0; &#99999999999; &nope;
          """)
  void theSummaryIsWhatJavadocShows(String doc, String summary) {
    assertThat(DocScanner.summary(doc)).isEqualTo(summary);
  }

  @Test
  void aSummaryEndsAtAnEmptyLineOrABlockTag() {
    assertThat(DocScanner.summary("One\nline\n\nTwo.")).isEqualTo("One line");
    assertThat(DocScanner.summary("One\n@see Two")).isEqualTo("One");
    assertThat(DocScanner.summary("@see Two")).isEmpty();
  }

  @Test
  void tagsInCodeAreNotReplaced() {
    assertThat(
            InlineTag.replaceAll(
                "{@value #A} {@code {@value #B}} {@return {@value #C}}", "value", name -> name))
        .isEqualTo("#A {@code {@value #B}} {@return #C}");
  }

  @Test
  void deepTagsLoseNoWords() {
    assertThat(DocScanner.summary("{@summary ".repeat(5000) + "deep" + "}".repeat(5000)))
        .contains("deep");
  }
}
