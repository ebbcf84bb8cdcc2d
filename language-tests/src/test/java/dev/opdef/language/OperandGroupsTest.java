package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Operation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Operands stand in groups, whose sizes an attribute keeps. */
class OperandGroupsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/groups.txt");

  private static final String BLOCKS = "\n^bb1(%p: f32):\nreturn\n^bb2(%q: i32):";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          demo.bundle %arg0, [(%arg0, %arg1), (), (%arg1)] : (i32, f32), (), (f32)
          demo.bundle %arg0, [()] : ()
          demo.bundle %arg0, []
          demo.known with (), (%arg0, %arg0)[%arg1]
          demo.flat %arg0, %arg1 {groups_segments = array<i32: 0, 2>} : i32, f32
          demo.rows row[%arg0, %arg1][i32, f32] row[][]
          """)
  void groupsAreSpelled(String line) {
    DEMO.assertKept(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          demo.bundle %arg0, [(%arg0), (%arg1)] : (i32, f32), (); must be grouped as its operands are
          demo.flat %arg0 : i32; requires attribute 'groups_segments'
          demo.flat %arg0 {groups_segments = array<i32: 2>} : i32; groups count (1) does not match with the total size (2)
          demo.flat %arg0 {groups_segments = array<i32: 2, -1>} : i32; cannot have negative elements
          demo.flat %arg0 {groups_segments = [1]} : i32; i32 dense array attribute
          """)
  void whatIsWrongIsRefused(String line, String message) {
    assertThat(DEMO.refusal(line)).contains(message);
  }

  @Test
  void theGenericFormHasTheSizes() {
    assertThat(DEMO.generic("demo.known with (), (%arg0, %arg0)[%arg1]"))
        .contains("<{groups_segments = array<i32: 0, 2>, operandSegmentSizes = array<i32: 2, 1>}>");
    assertThat(DEMO.generic("demo.bundle %arg0, []")).contains("<{sizes = array<i32>}>");
  }

  @Test
  void eachSuccessorGetsItsGroup() {
    assertThat(DEMO.printed("demo.pick [^bb1, ^bb2] (%arg1), (%arg0) : (f32), (i32)" + BLOCKS))
        .contains("demo.pick[^bb1, ^bb2] (%arg1), (%arg0) : (f32), (i32)");
    assertThat(DEMO.refusal("demo.pick [^bb2, ^bb1] (%arg1), (%arg0) : (f32), (i32)" + BLOCKS))
        .contains("type mismatch for bb argument #0 of successor #0");
    assertThat(DEMO.refusal("demo.pick [^bb1, ^bb2] (%arg1) : (f32)" + BLOCKS))
        .contains("needs one group of 'arguments' for each of the 2 successors");
  }

  @Test
  void theBuilderTakesGroups() throws ReflectiveOperationException {
    Operation built =
        (Operation)
            DEMO.call("buildTwice", DEMO.first("demo.bundle %arg0, [(%arg1), ()] : (f32), ()"));
    assertThat(built.toString()).contains(": (f32), (), (f32), ()");
    assertThat(built.copy().properties()).isEqualTo(built.properties());
  }

  @Test
  void theSetterKeepsTheSizes() throws ReflectiveOperationException {
    Operation op =
        (Operation) DEMO.call("reverse", DEMO.first("demo.known with (), (%arg0)[%arg1]"));
    assertThat(op.verify()).isEmpty();
    assertThat(op.toString()).contains("with (%arg0), ()[%arg1]");
  }
}
