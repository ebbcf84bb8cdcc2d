package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parameters are spelled in each of the ways that ODS has. */
class ParameterSpellingsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/parameters.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a = #demo.layout<[1, 2], <local>, #demo.scope<shared>, ["a"]>
          a = #demo.layout<[], <shared>, #demo.scope<local>, []>
          a = #demo.mask<x|y, "x|y">
          a = #demo.mask<"", x>
          a = #demo<lanes x|y>
          a = #demo.node<inputs = i32, index, index = local, shared, local = 1>
          a = #demo.node<inputs = , local = 1>
          """)
  void eachIsKept(String entry) {
    DEMO.assertKept(holding(entry));
  }

  private static String holding(String entry) {
    return "\"other.op\"() {" + entry + "} : () -> ()";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a = #demo.layout<[0], <local>, #demo.scope<shared>, []>; whose minimum value is 1
          a = #demo.layout<[1], <local>, 3, []>; invalid kind of attribute
          a = #demo.node<inputs = i32, lokal = 1>; did you mean 'local'?
          """)
  void whatIsWrongIsRefused(String entry, String message) {
    assertThat(DEMO.refusal(holding(entry))).contains(message);
  }

  @Test
  void eachValueWithAnAliasIsDefinedOnceAndBeforeItsUses() {
    String text =
        DEMO.printed("%0 = demo.open <\"a\"> : <<\"b\">>\n%1 = demo.open <\"b\"> : <<\"b\">>");
    assertThat(text)
        .startsWith(
            "#file = #demo.file<\"a\">\n#file1 = #demo.file<\"b\">\n!v2_ = !demo.unit<#file1>\n");
    assertThat(text).contains("demo.open #file1 : !v2_\n");
  }
}
