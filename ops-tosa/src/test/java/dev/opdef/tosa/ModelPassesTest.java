package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.Functions;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.pass.PassOptionException;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The passes that prepare a model. */
class ModelPassesTest {
  static Stream<List<String>> samples() {
    return Stream.of(
        List.of("tosa-convert-integer-type-to-signless", ""),
        List.of("tosa-narrow-i64-to-i32", ""),
        List.of("tosa-narrow-f64-to-f32", "aggressive-rewrite convert-function-boundaries"),
        List.of("tosa-layerwise-constant-fold", "aggressive-reduce-constant"),
        List.of("tosa-reduce-transposes", ""));
  }

  private static String onEachFunction(List<String> sample) {
    return "func.func(%s{%s})".formatted(sample.get(0), sample.get(1));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void givesWhatIsOnFile(List<String> sample) {
    String name = "passes/" + sample.get(0);
    assertThat(
            Samples.after(onEachFunction(sample), Samples.text(name + ".mlir")).toString().strip())
        .isEqualTo(Samples.text(name + ".after.mlir"));
  }

  @Tag("native")
  @ParameterizedTest
  @MethodSource("samples")
  void mlirGivesTheSame(List<String> sample) throws IOException, InterruptedException {
    String name = "passes/" + sample.get(0);
    String flag = "--pass-pipeline=builtin.module(" + onEachFunction(sample) + ")";
    assertThat(Samples.pipe(Samples.text(name + ".mlir"), "mlir-opt", flag).strip())
        .isEqualTo(Samples.text(name + ".after.mlir"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tosa-narrow-i64-to-i32 | i64 | tosa.abs %x : (T<2xi64>) | may need all 64 bits
          tosa-narrow-i64-to-i32 | i64 | tosa.const values(dense<5000000000> : T<2xi64>) : () | i32 does not hold 5000000000
          tosa-narrow-f64-to-f32 | f64 | tosa.const values(dense<[1.0, 0.1]> : T<2xf64>) : () | f32 does not hold 0.1
          tosa-convert-integer-type-to-signless | ui32 | tosa.abs %x : (T<2xui32>) | computes something else
          """)
  void refusesToChangeAResult(String pass, String element, String op, String reason) {
    String text = "func.func @f(%x: TYPE) -> TYPE {\n%y = " + op + " -> TYPE\nreturn %y : TYPE\n}";
    assertThat(Samples.report(pass, text.replace("TYPE", "T<2x" + element + ">"))).contains(reason);
  }

  @Test
  void keepsATransposeThatLeadsBackToItsOwnOps() {
    String text =
        """
        func.func @f(%x: T<2x2xf32>) -> T<2x2xf32> {
          %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (T<2x2xf32>) -> T<2x2xf32>
          %a = tosa.abs %t : (T<2x2xf32>) -> T<2x2xf32>
          %u = tosa.transpose %a {perms = array<i32: 1, 0>} : (T<2x2xf32>) -> T<2x2xf32>
          %s = tosa.sub %a, %u : (T<2x2xf32>, T<2x2xf32>) -> T<2x2xf32>
          %y = tosa.transpose %s {perms = array<i32: 1, 0>} : (T<2x2xf32>) -> T<2x2xf32>
          return %y : T<2x2xf32>
        }""";
    assertThat(Samples.after("tosa-reduce-transposes", text).toString())
        .isEqualTo(Samples.after("", text).toString());
  }

  static List<String> batches() {
    return Samples.chunks("lower/batches.mlir");
  }

  @ParameterizedTest
  @MethodSource("batches")
  void aBatchGivesWhatItsItemsGiveAlone(String text) {
    FunctionLikeOp batched = Functions.entry(Samples.after("tosa-set-input-shapes{batch=3}", text));
    Tensor input = Samples.draw((ShapedType) batched.argumentTypes().get(0), new Random(1));
    Tensor output = (Tensor) Evaluator.create().call(batched, List.of(input)).get(0);
    assertThat(((ShapedType) batched.functionType().results().get(0)).dim(0)).isEqualTo(3);

    FunctionLikeOp single = Functions.entry(Samples.after("", text));
    for (int i = 0; i < 3; i++) {
      assertThat(Evaluator.create().call(single, List.of(item(input, i))))
          .containsExactly(item(output, i));
    }
  }

  private static Tensor item(Tensor batch, int index) {
    Shape shape = batch.shape().withDim(0, 1);
    return batch.gather(shape, i -> index * (int) shape.elementCount() + i);
  }

  private static final String SPLIT =
      """
      func.func @f(%x: T<2x6xf32>) -> T<2x2x3xf32> {
        %s = tosa.const_shape {values = dense<[2, 2, 3]> : T<3xindex>} : () -> !tosa.shape<3>
        %y = tosa.reshape %x, %s : (T<2x6xf32>, !tosa.shape<3>) -> T<2x2x3xf32>
        return %y : T<2x2x3xf32>
      }""";

  @Test
  void aBatchMayShrink() {
    assertThat(Samples.after("tosa-set-input-shapes{args=arg0:1x6}", SPLIT).toString())
        .contains("@f(%arg0: tensor<1x6xf32>) -> tensor<1x2x3xf32>");
  }

  @ParameterizedTest
  @CsvSource({
    "0:2x12, does not show which of its sizes",
    "0:12, has another rank",
    "1:2x6, has no tensor as argument #1"
  })
  void refusesShapesThatItCannotCarry(String args, String reason) {
    assertThat(Samples.report("tosa-set-input-shapes{args=" + args + "}", SPLIT)).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({"''", "batch=0", "args=4x8", "args=0:4x0", "args=0:", "'args=0:1,0:2'"})
  void refusesMalformedShapes(String options) {
    assertThrows(
        PassOptionException.class,
        () -> Samples.report("tosa-set-input-shapes{" + options + "}", SPLIT));
  }
}
