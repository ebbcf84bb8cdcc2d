package dev.opdef.processor.source;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class LayoutTest {
  /** In these tests each {@code #} stands for forty letters. */
  private static void assertLayout(String source, String expected) {
    String letters = "x".repeat(40);
    assertThat(Layout.of(Code.of(source.replace("#", letters))).replace(letters, "#"))
        .isEqualTo(expected);
  }

  @Test
  void whatFitsStandsOnOneLine() {
    assertLayout("  call(\n      a,\n      b)\n      .then();\n", "  call(a, b).then();\n");
  }

  @Test
  void outermostConstructBreaksFirst() {
    assertLayout(
        "  Map<A, B> m = Maker.of(f(#), g(f(#), f(#), f(#))).with(#).done();\n",
        """
          Map<A, B> m =
              Maker.of(
                      f(#),
                      g(
                          f(#),
                          f(#),
                          f(#)))
                  .with(#)
                  .done();
        """);
  }

  @Test
  void aLongLineOfJavadocStaysWhole() {
    String source = "/**\n * The code of {@link #.#.#}.\n */\nclass A {}\n";
    assertLayout(source, source);
  }

  @Test
  void namesFillTheirLines() {
    assertLayout("call(#, #, #);\n", "call(\n    #, #,\n    #);\n");
  }

  @Test
  void typeArgumentsStayWhole() {
    assertLayout(
        "void f(Map<A, ? extends B> #, List<List<C>> #) {\n",
        "void f(\n    Map<A, ? extends B> #,\n    List<List<C>> #) {\n");
  }

  @Test
  void conditionsBreakAtTheLoosestOperator() {
    assertLayout(
        "if (# > 0 && 1L << a < b || # || #) {\n",
        "if (# > 0 && 1L << a < b\n    || #\n    || #) {\n");
  }

  @Test
  void literalsAndCommentsAreNotCode() {
    assertLayout(
        "// one ( \"\n/** Two, (\" */\ncall(\"#, \\\"(//\", '(', /* a, b= */ \"# = #).\\\\\");\n",
        """
        // one ( "
        /** Two, (" */
        call(
            "#, \\"(//",
            '(',
            /* a, b= */
                "# = #).\\\\");
        """);
  }

  @Test
  void nothingIsJoinedToALineComment() {
    String source = "call(a, // why\n    b);\n";
    assertLayout(source, source);
  }
}
