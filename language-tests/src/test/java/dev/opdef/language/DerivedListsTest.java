package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Values;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The types of a variadic member follow from those of another. */
class DerivedListsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/lists.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          %0:3 = demo.split : vector<2xi8>; () -> (vector<2xi8>, i8, i8)
          %0 = demo.join %arg0, %arg0 : vector<2xi32>; (i32, i32) -> vector<2xi32>
          %0:2 = demo.mirror %arg0, %arg1 : i32, f32; (i32, f32) -> (i32, f32)
          """)
  void theParserLearnsThem(String line, String types) {
    DEMO.assertKept(line);
    assertThat(DEMO.generic(line)).contains(types);
  }

  @Test
  void theBuilderLearnsThem() throws ReflectiveOperationException {
    Operation first = DEMO.first("%0:2 = demo.mirror %arg0, %arg1 : i32, f32");
    assertThat(Values.typesOf(((Operation) DEMO.call("mirrorAfter", first)).results()))
        .containsExactly(IntegerType.I32, FloatType.F32)
        .inOrder();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          %0 = demo.join %arg0 : vector<2xi32>; got 1 operands and 2 types
          %0 = demo.join %arg0 : i32; 'whole' must be vector
          %0 = demo.split : vector<100000x100000xi1>; the limit for those that are not spelled is 65536
          %0 = "demo.join"(%arg0, %arg1) : (i32, f32) -> vector<2xi32>; each element is an operand
          %0 = "demo.mirror"(%arg0, %arg1) : (i32, f32) -> i32; the results are as the operands
          """)
  void whatIsWrongIsRefused(String line, String message) {
    assertThat(DEMO.refusal(line)).contains(message);
  }
}
