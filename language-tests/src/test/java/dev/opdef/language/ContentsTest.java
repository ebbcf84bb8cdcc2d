package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rank and an element type that stand on the member, apart from its container. */
class ContentsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/contents.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          own       | tensor<1x1xi8> | tensor<1xi8>     | 2D tensor of 8-bit signless integer or 32-bit float values
          own       | tensor<1x1xi8> | tensor<1x1xi1>   | 2D tensor of 8-bit signless integer or 32-bit float values
          inherits  | vector<1xi1>   | vector<1x1x1xi1> | 1D/2D vector of any type values
          completes | vector<1xi8>   | vector<1xi1>     | 1D/2D vector of 8-bit signless integer values
          narrows   | vector<1x1xi8> | vector<1xi8>     | 2D/3D vector of 8-bit signless integer values
          twice     | tensor<1x1xi8> | tensor<1xi8>     | 1D/2D tensor of any type values of rank 2/3
          refines   | tensor<1x1xi8> | tensor<*xi8>     | tensor of 8-bit signless integer values of rank 2
          open      | memref<1xi8>   | i8               | any type with 8-bit signless integer elements
          """)
  void bothAreCheckedAndDescribedAsOne(String op, String good, String bad, String words) {
    String line = "\"demo." + op + "\"() : () -> ";
    DEMO.assertKept(line + good);
    assertThat(DEMO.refusal(line + bad)).contains("must be " + words + ", but got '" + bad + "'");
  }

  @Test
  void anOpCannotWidenItsFamily() {
    assertThat(DEMO.refusal("\"demo.narrows\"() : () -> vector<1x1x1xi8>")).contains("result #0");
  }

  @Test
  void anAttributeHasARankToo() {
    String line = "\"demo.data\"() <{x = dense<1> : %s}> : () -> ()";
    DEMO.assertKept(line.formatted("tensor<2xi8>"));
    assertThat(DEMO.refusal(line.formatted("tensor<i8>"))).endsWith("of rank 1");
  }

  @Test
  void mistakesAreReported() {
    Marks.assertMet(Sources.resource("mistakes/contents.txt"));
  }
}
