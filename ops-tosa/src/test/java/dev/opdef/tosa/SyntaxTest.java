package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.definition.OpDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both spellings, the earlier ones, and the types. */
class SyntaxTest {
  private static final String BLOCKS = "!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "axis(1) nan_mode<IGNORE>",
        "nan_mode<IGNORE> {axis = 1 : i32}",
        "{nan_mode = IGNORE, axis = 1 : i32}",
        "{axis = 1 : i32, nan_mode = #tosa.nan_mode<IGNORE>}"
      })
  void printsBracesForEverySpelling(String attributes) {
    assertThat(Models.op("reduce_max", attributes, "2x3xf32", "2x1xf32").toString())
        .contains("tosa.reduce_max %arg0 {axis = 1 : i32, nan_mode = IGNORE} : (");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      reduce_max | axis(1) axis(0) | attribute 'axis' occurs more than once
      reduce_max | axis(1) {axis = 1 : i32} | attribute 'axis' occurs more than once
      reduce_max | axes(1) | has no attribute 'axes'; it has [axis, nan_mode]
      reduce_max | axis(1) nan_mode<IGNORED> | did you mean 'IGNORE'?
      reshape | {new_shape = array<i64: 2, 1>} | 'new_shape' is from an earlier version; use a second operand
      negate | {quantization_info = 0} | use the operands 'input1_zp' and 'output_zp'
      negate | {} | but found 1; that is from an earlier version; use the operands 'input1_zp'
      avg_pool2d | {quantization_info = 0} | use the operands 'input_zp' and 'output_zp'
      fully_connected | {} | from an earlier version; use 'tosa.conv2d'
      """)
  void refusesWithAdvice(String name, String attributes, String message) {
    assertThat(Models.refusal(() -> Models.op(name, attributes, "2x3xf32", "2x1xf32")))
        .contains(message);
  }

  @Test
  void refusesAnEarlierPropertyInTheGenericForm() {
    String text = "%c = \"tosa.const\"() <{value = dense<1> : T<i8>}> : () -> T<i8>";
    assertThat(Models.refusal(() -> Models.function("", text))).contains("use 'values'");
  }

  @Test
  void printsConstantsGenerically() {
    assertThat(Models.op("abs", "", "1=2xi32", "2xi32").toString())
        .contains("\"tosa.const\"() <{values = dense<1> : tensor<2xi32>}>");
  }

  @Test
  void aBlockScaledConstantListsOneScaleForEachBlock() {
    String text =
        "%%c = tosa.const values(dense<T<64x"
            + BLOCKS
            + ", {%s}>> : 0.5 : f4E2M1FN>) : () -> T<64x"
            + BLOCKS
            + ">>";
    String printed = Models.function("", text.formatted("1.0, 4.0 : f8E8M0FNU")).toString();
    assertThat(printed).contains("{1.000000e+00, 4.000000e+00}");
    assertThat(Models.CONTEXT.parse(printed).toString()).isEqualTo(printed);
    assertThat(Models.refusal(() -> Models.function("", text.formatted("1.0"))))
        .contains("needs 2 scales");
  }

  @Test
  void aBlockScaledTensorHoldsWholeBlocks() {
    assertThat(Models.refusal(() -> Models.op("cast", "", "31x" + BLOCKS + ">", "31xf32")))
        .contains(
            "tosa-conformant tensor of number values: last dimension of block scaled tensor type (31) must be divisible by block size (32), but got");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ": tensor<2x?xf32>",
        "= dense<1> : tensor<i8>",
        ": tensor<?xi8> = dense<1> : tensor<2xi8>"
      })
  void aVariableReadsBack(String rest) {
    assertThat(Models.CONTEXT.parse("tosa.variable @v " + rest).toString())
        .contains("tosa.variable @v " + rest);
  }

  @Test
  void aTargetWithoutExtensionsReadsBack() {
    String text =
        "#tosa.target_env<specification_version = \"1.0\", level = \"8k\", profiles = [pro_fp], extensions = []>";
    assertThat(Models.CONTEXT.parseAttribute(text).toString()).isEqualTo(text);
  }

  @Test
  void everyOpHasAnExample() {
    List<OpDefinition> ops =
        Models.CONTEXT.ops().stream().filter(op -> op.dialect().equals("tosa")).toList();
    assertThat(ops).hasSize(102);
    assertThat(ops.stream().filter(op -> op.examples().isEmpty()).toList()).isEmpty();
  }
}
