package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a use of a value may leave to its definition, and where that may stand. */
class DefinitionsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/as-defined.txt");

  private static final String DEFINITION = "%late = \"other.make\"() : () -> i8\n";
  private static final String END = "\"other.end\"() : () -> ()\n";

  @Test
  void anOperandHasTheTypeOfItsValue() {
    DEMO.assertKept("demo.peek(%arg0, %arg0)");
    assertThat(DEMO.generic("demo.peek(%arg0)")).contains("(%arg0) : (i32) -> ()");
    assertThat(DEMO.refusal("demo.peek(%arg1)")).contains("but got 'f32'");
  }

  @Test
  void theDefinitionMayComeLater() {
    assertThat(DEMO.generic("demo.net {\ndemo.peek(%late)\n" + DEFINITION + END + "}"))
        .contains("\"demo.peek\"(%0) : (i8) -> ()");
    assertThat(DEMO.refusal("demo.peek(%never)")).contains("undeclared SSA value");
  }

  @Test
  void anotherEarlyUseMustStillAgreeWithTheDefinition() {
    String uses = "demo.peek(%late)\n\"other.use\"(%late) : (i16) -> ()\n";

    assertThat(DEMO.refusal("demo.net {\n" + uses + DEFINITION + END + "}"))
        .contains("has type 'i8'");
  }

  @Test
  void severalBlocksAreNoGraph() {
    String second = END + "^next:\n" + END + "}";

    assertThat(DEMO.printed("demo.net {\n" + DEFINITION + "demo.peek(%late)\n" + second))
        .contains("^bb1");
    assertThat(DEMO.refusal("demo.net {\ndemo.peek(%late)\n" + DEFINITION + second))
        .contains("does not dominate");
  }
}
