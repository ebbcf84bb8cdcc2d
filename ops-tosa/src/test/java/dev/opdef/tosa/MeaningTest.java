package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.ExampleChecker;
import dev.opdef.core.func.FuncOp;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the worked examples leave out: other types and modes, and all that is undefined. */
class MeaningTest {
  @Test
  void examplesWorkOut() {
    ExampleChecker.requireWorked("tosa");
  }

  static List<String> cases() throws IOException {
    return Models.lines("meanings.txt");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void opGivesWhatThePseudocodeDoes(String row) {
    String[] columns = row.split(" *\\| *", -1);
    ModuleOp model = Models.op(columns[0], columns[1], columns[2], columns[3]);
    String expected = columns[4];
    if (expected.startsWith("!")) {
      assertThat(failure(() -> Models.evaluate(model))).contains(expected.substring(1));
    } else {
      Operation op = Models.lastOp(model);
      assertThat(Models.evaluate(model).get(0))
          .isEqualTo(Datum.parse(expected, op.result(0).type(), Models.CONTEXT));
    }
  }

  private static String failure(Executable run) {
    return assertThrows(EvaluationException.class, run).diagnostics().get(0).message();
  }

  private static Tensor ones(Type type, long... sizes) {
    return type instanceof FloatType
        ? Tensor.ofDoubles(type, Shape.of(sizes), 1)
        : Tensor.ofLongs(type, Shape.of(sizes), 1);
  }

  @Test
  void sizesOfARunAreHeldToTheShapeRules() {
    ModuleOp pool =
        Models.op(
            "max_pool2d",
            "{kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>}",
            "1x?x?x1xi8",
            "1x?x?x1xi8");
    assertThat(Models.evaluate(pool, ones(IntegerType.I8, 1, 4, 6, 1)))
        .containsExactly(ones(IntegerType.I8, 1, 2, 3, 1));
    assertThat(failure(() -> Models.evaluate(pool, ones(IntegerType.I8, 1, 5, 6, 1))))
        .contains("is undefined: it needs the padded input height (5) to exceed");
    assertThat(failure(() -> Models.evaluate(pool, ones(IntegerType.I8, 1, 0, 6, 1))))
        .contains("sizes of 1 or more");
  }

  @Test
  void unrankedOperandsMustTurnOutOfOneRank() {
    Tensor row = ones(FloatType.F32, 2);
    Tensor square = ones(FloatType.F32, 2, 2);
    assertThat(
            failure(
                () -> Models.evaluate(Models.op("add", "", "*xf32 *xf32", "*xf32"), row, square)))
        .contains("different ranks 1 and 2");

    ModuleOp product = Models.op("mul", "", "*xf32 *xf32 0=1xi8", "*xf32");
    assertThat(failure(() -> Models.evaluate(product, row, square))).contains("needs rank 1");
    Tensor scalar = ones(FloatType.F32);
    assertThat(Models.evaluate(product, scalar, scalar)).containsExactly(scalar);
  }

  @Test
  void zeroPointThatIsNoConstantIsChecked() {
    ModuleOp model = Models.op("negate", "", "1=2xi16 1xi16 0=1xi16", "2xi16");
    assertThat(failure(() -> Models.evaluate(model, ones(IntegerType.I16, 1))))
        .contains("needs input1_zp to be 0");
  }

  @Test
  void unsignedQuantizedElementsAreReadFromZeroUp() {
    String type = "2x!quant.uniform<u8:f32,0.5>";
    ModuleOp model = Models.op("clamp", "{min_val = 10 : ui8, max_val = 220 : ui8}", type, type);
    Type bytes = IntegerType.unsigned(8);
    assertThat(Models.evaluate(model, Tensor.ofInts(bytes, Shape.of(2), 200, 250)))
        .containsExactly(Tensor.ofInts(bytes, Shape.of(2), 200, 220));
  }

  @Test
  void blockScaledElementsAreNotMistakenForTheirUnscaledNumbers() {
    String blocks = "32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f8E4M3FN>";
    assertThat(failure(() -> Models.evaluate(Models.op("cast", "", "1.0=32xf32", blocks))))
        .contains("has no meaning");
  }

  @Test
  void movingASplatTakesNoMemory() {
    ModuleOp model =
        Models.function(
            "%x: T<20000x20000xf32>, %one: T<1xf32>",
            """
            %pad = tosa.const_shape {values = dense<1> : T<4xindex>} : () -> !tosa.shape<4>
            %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (T<20000x20000xf32>) -> T<?x?xf32>
            %b = tosa.concat %a, %x {axis = 0 : i32} : (T<?x?xf32>, T<20000x20000xf32>) -> T<?x?xf32>
            %c = tosa.pad %b, %pad, %one : (T<?x?xf32>, !tosa.shape<4>, T<1xf32>) -> T<?x?xf32>""");
    Tensor result =
        (Tensor)
            Models.evaluate(model, ones(FloatType.F32, 20000, 20000), ones(FloatType.F32, 1))
                .get(0);
    assertThat(result.isSplat()).isTrue();
    assertThat(result).isEqualTo(ones(FloatType.F32, 40002, 20002));
  }

  @Test
  void productOnManyThreadsReportsItsFirstOverflow() {
    ModuleOp model =
        Models.op("matmul", "", "1x300x128xi32 1=1x128x128xi32 0=1xi32 0=1xi32", "1x300x128xi32");
    int[] left = new int[300 * 128];
    Arrays.setAll(left, i -> i / 128);
    Shape shape = Shape.of(1, 300, 128);
    int[] sums = Arrays.stream(left).map(row -> 128 * row).toArray();
    assertThat(Models.evaluate(model, Tensor.ofInts(IntegerType.I32, shape, left)))
        .containsExactly(Tensor.ofInts(IntegerType.I32, shape, sums));

    left[290 * 128] = left[70 * 128] = Integer.MAX_VALUE;
    assertThat(failure(() -> Models.evaluate(model, Tensor.ofInts(IntegerType.I32, shape, left))))
        .endsWith("2147483647 + 70 does not fit in i32, at element [0, 70, 0]");
  }

  @Test
  void variableKeepsItsValueBetweenCallsOfOneRun() {
    ModuleOp model =
        Models.CONTEXT.parse(
            """
            tosa.variable @total = dense<1> : tensor<i32>
            tosa.variable @unset : tensor<i32>
            func.func @double() {
              %a = tosa.variable_read @total : tensor<i32>
              %b = tosa.add %a, %a : (tensor<i32>, tensor<i32>) -> tensor<i32>
              tosa.variable_write @total, %b : tensor<i32>
              return
            }
            func.func @twice() -> tensor<i32> {
              call @double() : () -> ()
              call @double() : () -> ()
              %a = tosa.variable_read @total : tensor<i32>
              return %a : tensor<i32>
            }
            func.func @early() {
              %a = tosa.variable_read @unset : tensor<i32>
              return
            }""");
    List<FuncOp> functions = Models.all(model, FuncOp.class);
    for (int run = 0; run < 2; run++) {
      assertThat(Evaluator.create().call(functions.get(1), List.of()))
          .containsExactly(Tensor.ofInts(IntegerType.I32, Shape.of(), 4));
    }
    assertThat(failure(() -> Evaluator.create().call(functions.get(2), List.of())))
        .contains("@unset has no initial value");
  }

  @Test
  void shapesAreWorkedOutFromTheSizesOfARun() {
    ModuleOp model =
        Models.function(
            "%x: T<?xi8>",
            """
            %n = tosa.dim %x {axis = 0 : i32} : (T<?xi8>) -> !tosa.shape<1>
            %two = tosa.const_shape {values = dense<2> : T<1xindex>} : () -> !tosa.shape<1>
            %half = tosa.div_floor_shape %n, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
            %s = tosa.concat_shape %half, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
            %y = tosa.reshape %x, %s : (T<?xi8>, !tosa.shape<2>) -> T<?x2xi8>""");
    assertThat(Models.evaluate(model, ones(IntegerType.I8, 6)))
        .containsExactly(ones(IntegerType.I8, 3, 2));
    assertThat(failure(() -> Models.evaluate(model, ones(IntegerType.I8, 7))))
        .contains("cannot reshape 7 elements into [3, 2]");
  }
}
