package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.diagnostic.DiagnosticException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each op's shape rule serves inference and the verifier alike. */
class ShapeRuleTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      emptyValue = "",
      textBlock =
          """
      add | '' | 2x1xf32 1x3xf32 | 2x3 | f32
      mul | '' | 4x3xi8 1x3xi8 0=1xi8 | 4x3 | i32
      select | '' | 2x1xi1 1x3xf32 1x1xf32 | 2x3 | f32
      argmax | axis(1) | 2x5x7xf32 | 2x7 | i32
      reduce_sum | axis(1) | 2x?xf32 | 2x1 | f32
      concat | axis(1) | 2x3xi8 ?x4xi8 | 2x7 | i8
      pad | '' | 2x3xf32 [1,0,2,2] 1xf32 | 3x7 | f32
      reshape | '' | 4x6xf32 [8,-1] | 8x3 | f32
      slice | '' | 4x6xf32 [1,2] [2,-1] | 2x4 | f32
      tile | '' | 2x?xf32 [3,2] | 6x? | f32
      transpose | perms([2, 0, 1]) | 2x3x4xf32 | 4x2x3 | f32
      matmul | '' | 2x3x4xi8 2x4x5xi8 1xi8 1xi8 | 2x3x5 | i32
      matmul_t | '' | 2x3x4xf32 1x5x4xf32 1xf32 1xf32 | 2x3x5 | f32
      gather | '' | 2x9x4xf32 2x3xi32 | 2x3x4 | f32
      row_gather | '' | 2x9x4xf32 2x3xi32 2=1xi32 | 2x6x4 | f32
      scatter | '' | 2x9x?xf32 2x3xi32 2x3x4xf32 | 2x9x4 | f32
      resize | mode<BILINEAR> | 1x4x3x2xf32 [2,1,4,1] [0,0] [1,0] | 1x8x9x2 | f32
      max_pool2d | kernel([3, 2]) stride([2, 1]) pad([1, 1, 0, 0]) | 1x9x5x4xi8 | 1x5x4x4 | i8
      max_pool2d_adaptive | '' | 1x8x6x3xf32 [2,3] [2,3] [0,0,0,0] | 1x4x2x3 | f32
      conv2d | pad([0, 1, 0, 0]) stride([2, 1]) dilation([2, 1]) acc_type(f32) | 1x8x8x3xf32 6x3x2x3xf32 1xf32 1xf32 1xf32 | 1x3x7x6 | f32
      depthwise_conv2d | pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) | 1x8x8x3xf32 3x2x3x2xf32 6xf32 1xf32 1xf32 | 1x6x7x6 | f32
      transpose_conv2d | out_pad([-1, 0, 0, 1]) stride([2, 2]) acc_type(f32) | 1x4x4x8xf32 3x2x2x8xf32 3xf32 1xf32 1xf32 | 1x7x9x3 | f32
      """)
  void infersTheShapeAndRefusesAnother(
      String name, String attributes, String operands, String shape, String element) {
    ModuleOp model = Models.op(name, attributes, operands, "*x" + element);
    assertThat(ShapeInference.inferShapes(model)).isEmpty();
    assertThat(Models.last(model).result(0).type().toString())
        .isEqualTo("tensor<" + shape + "x" + element + ">");

    assertThrows(
        DiagnosticException.class,
        () -> Models.op(name, attributes, operands, "7" + shape + "x" + element));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      emptyValue = "",
      textBlock =
          """
      mul | '' | 2x3xf32 2x4xf32 1xi8 | *xf32 | cannot broadcast '2x3' with '2x4': dimension 1
      mul | '' | 2xf32 2xf32 1=1xi8 | 2xf32 | needs a shift of 0 for operands of f32, but got 1
      reduce_max | axis(2) | 2x3xf32 | *xf32 | needs an axis from 0 to 1 for rank 2, but got 2
      reshape | '' | 4x6xf32 [5,-1] | *xf32 | cannot reshape 24 elements into [5, -1]
      tile | '' | 4xf32 [4611686018427387904] | *xf32 | does not fit in 64 bits
      transpose | perms([0, 0]) | 2x3xf32 | *xf32 | needs each of 0 to 1 once in perms, but got [0, 0]
      rfft2d | '' | 1x6x8xf32 | *xf32 *xf32 | needs a height that is a power of two, but got 6
      negate | '' | 2xi16 3=1xi16 1xi16 | 2xi16 | needs input1_zp to be 0
      clamp | min_val(2 : i8) max_val(1 : i8) | 2xi8 | 2xi8 | needs min_val <= max_val
      max_pool2d | kernel([2, 2]) stride([2, 2]) pad([0, 0, 0, 0]) | 1x5x4x1xi8 | *xi8 | by a multiple of the stride (2), but the difference is 3
      cast_from_block_scaled | block_size<BLOCK_SIZE_32> | 2x64xf4E2M1FN 2x3xf8E8M0FNU | *xf32 | needs scales of shape '2x2'
      reshape_block_scaled | block_size<BLOCK_SIZE_32> | 2x32xf32 [64] | *xf32 | needs block_size BLOCK_SIZE_1 for data without scales
      """)
  void saysWhatIsWrong(
      String name, String attributes, String operands, String results, String message) {
    assertThat(Models.refusal(() -> Models.op(name, attributes, operands, results)))
        .contains(message);
  }

  @Test
  void worksOutComputedShapes() {
    ModuleOp model =
        Models.function(
            "%x: T<6x?xf32>",
            """
        %rows = tosa.dim %x axis(0) : (T<6x?xf32>) -> !tosa.shape<1>
        %open = tosa.dim %x axis(1) : (T<6x?xf32>) -> !tosa.shape<1>
        %four = tosa.const_shape values(dense<4> : T<1xindex>) : () -> !tosa.shape<1>
        %up = tosa.div_ceil_shape %rows, %four : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
        %log = tosa.log2_ceil_shape %rows : (!tosa.shape<1>) -> !tosa.shape<1>
        %all = tosa.concat_shape %up, %log, %open : (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
        %y = tosa.reshape %x, %all : (T<6x?xf32>, !tosa.shape<3>) -> T<*xf32>""");
    assertThat(ShapeInference.inferShapes(model)).isEmpty();
    assertThat(Models.last(model).result(0).type().toString()).isEqualTo("tensor<2x3x?xf32>");
  }

  @Test
  void aLoopKeepsOnlyTheSizesThatItsBodyKeeps() {
    ModuleOp model =
        Models.function(
            "%x: T<2x3xf32>, %go: T<i1>",
            """
        %y = tosa.while_loop (%a = %x) : (T<2x3xf32>) -> T<*xf32> {
          tosa.yield %go : T<i1>
        } do {
        ^bb0(%a: T<*xf32>):
          %b = tosa.concat %a, %a axis(0) : (T<*xf32>, T<*xf32>) -> T<*xf32>
          tosa.yield %b : T<*xf32>
        }""");
    assertThat(ShapeInference.inferShapes(model)).isEmpty();
    assertThat(model.toString()).contains("(tensor<2x3xf32>) -> tensor<?x3xf32>");
    assertThat(Models.CONTEXT.parse(model.toString()).toString()).isEqualTo(model.toString());
  }

  @Test
  void aConditionalKnowsWhatBothGraphsShare() {
    ModuleOp model =
        Models.function(
            "%x: T<2x3xf32>, %z: T<5x3xf32>, %c: T<i1>",
            """
        %y = tosa.cond_if %c : T<i1> -> T<*xf32> {
          tosa.yield %x : T<2x3xf32>
        } else {
          tosa.yield %z : T<5x3xf32>
        }""");
    assertThat(ShapeInference.inferShapes(model)).isEmpty();
    assertThat(model.toString()).contains("tensor<i1> -> tensor<?x3xf32>");
  }

  @Test
  void anotherDialectKeepsItsOperandType() {
    ModuleOp model =
        Models.CONTEXT.parse(
            """
        func.func @f(%x: tensor<4xf32>) -> tensor<?xf32> {
          %y = tosa.exp %x : (tensor<4xf32>) -> tensor<?xf32>
          return %y : tensor<?xf32>
        }""");
    assertThat(Models.run(model, "tosa-infer-shapes", "")).isEmpty();
    assertThat(model.toString())
        .contains("%cast = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>");
  }
}
