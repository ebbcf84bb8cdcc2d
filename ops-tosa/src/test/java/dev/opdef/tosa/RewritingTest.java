package dev.opdef.tosa;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.func.FuncOp;
import dev.opdef.core.func.ReturnOp;
import dev.opdef.core.pass.Cse;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.rewrite.Rewriter;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What the rules' examples leave out: how they work together, and where they must hold back. */
class RewritingTest {
  private static final Canonicalizer CANONICALIZER = Canonicalizer.of(Models.CONTEXT);
  private static final double[] FLOATS = {
    Double.NaN, -0.0, Double.NEGATIVE_INFINITY, 7, Double.POSITIVE_INFINITY, -1.5, 0.0, 3
  };

  /** The size that a run gives each unknown one. */
  private static final int ANY_SIZE = 2;

  static List<String> cases() throws IOException {
    return List.of(String.join("\n", Models.lines("rewrites.txt")).strip().split("\n\n+", -1));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void chainIsLeftAsShortAsIsRight(String text) {
    List<String> lines = text.lines().toList();
    Chain chain = new Chain();
    for (String line : lines.subList(0, lines.size() - 1)) {
      String[] columns = line.split(" *\\| *", -1);
      chain.add(columns[0], columns[1], columns[2], columns[3]);
    }
    ModuleOp model = chain.withResult();
    simplify(model);
    assertThat(("=> " + opsOf(model)).strip()).isEqualTo(lines.get(lines.size() - 1));
  }

  @Test
  void transposesThatDisagreeOnTheRankStay() {
    ModuleOp model =
        Models.CONTEXT.parse(
            """
            func.func @main(%x: tensor<*xf32>) -> tensor<*xf32> {
              %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<*xf32>
              %y = tosa.transpose %t {perms = array<i32: 2, 1, 0>} : (tensor<*xf32>) -> tensor<*xf32>
              return %y : tensor<*xf32>
            }""");
    assertThat(CANONICALIZER.run(model)).isEmpty();
    assertThat(Models.all(model, TransposeOp.class)).hasSize(2);
  }

  @Test
  void eachSliceOfAPadOrAJoinKeepsItsElements() {
    for (int start = 0; start < 7; start++) {
      for (int size = 1; start + size <= 7; size++) {
        String box = "^ [%s] [%s]".formatted(start, size);
        for (Chain whole :
            List.of(
                new Chain().add("pad", "", "3xi8 [2,2] 9=1xi8", "7xi8"),
                new Chain().add("concat", "{axis = 0 : i32}", "2xi8 4xi8 1xi8", "7xi8"))) {
          assertThat(simplify(whole.add("slice", "", box, size + "xi8").withResult())).isPresent();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "true=i1, f32, 1",
    "true=i1, i8, 1",
    "0.125=f32, i1, true",
    "256=i32, i1, true",
    "6.5=f32, i8, 6",
    "-300.0=f32, i8, -128"
  })
  void castFoldsByThePseudocode(String operand, String type, String expected) {
    ModuleOp model = new Chain().add("cast", "", operand, type).withResult();
    simplify(model);
    Value<?> returned = Models.all(model, ReturnOp.class).get(0).operand(0);
    assertThat(Rewriter.datumOf(returned))
        .hasValue(Datum.parse(expected, returned.type(), Models.CONTEXT));
  }

  @Test
  void openSizeOfAReshapeIsWrittenOut() {
    ModuleOp model = new Chain().add("reshape", "", "4x3xi8 [2,-1]", "?x?xi8").withResult();
    simplify(model);
    assertThat(Models.all(model, ConstShapeOp.class).stream().map(ConstShapeOp::values).toList())
        .containsExactly(ConstShapeOp.valuesOf(2, 6));
  }

  @Test
  void joinsStayWithinTheLevel() {
    Chain chain = new Chain().add("identity", "", "1xi8", "1xi8");
    for (int size = 2; size <= 1024; size *= 2) {
      chain.add("concat", "{axis = 0 : i32}", "^ ^", size + "xi8");
    }
    ModuleOp model = chain.withResult();
    simplify(model);
    assertThat(Models.all(model, ConcatOp.class).size()).isLessThan(10);
    assertThat(Validation.leastTarget(model).level()).isEqualTo(Level.EIGHT_K);
  }

  @Test
  void opThatDoesNothingGoesBeforeItIsMergedIntoACopy() {
    ModuleOp model =
        Models.CONTEXT.parse(
            """
            func.func @f(%x: tensor<2x2xi32>) -> tensor<2x2xi32> {
              %a = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
              %b = tosa.transpose %a {perms = array<i32: 0, 1>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
              %y = tosa.maximum %a, %b : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
              return %y : tensor<2x2xi32>
            }""");
    simplify(model);
    assertThat(opsOf(model)).isEqualTo("transpose");
  }

  @Test
  void graphsKeepTheirConstants() {
    ModuleOp model =
        Models.CONTEXT.parse(
            """
            func.func @f(%flag: tensor<i1>) -> tensor<i32> {
              %outer = tosa.const values(dense<2> : tensor<i32>) : () -> tensor<i32>
              %y = tosa.cond_if %flag : tensor<i1> -> tensor<i32> {
                %one = tosa.const values(dense<1> : tensor<i32>) : () -> tensor<i32>
                %two = tosa.add %one, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
                tosa.yield %two : tensor<i32>
              } else {
                %two = tosa.const values(dense<2> : tensor<i32>) : () -> tensor<i32>
                tosa.yield %two : tensor<i32>
              }
              %z = tosa.add %y, %outer : (tensor<i32>, tensor<i32>) -> tensor<i32>
              return %z : tensor<i32>
            }""");
    TargetEnv target = Validation.leastTarget(model);
    simplify(model);
    new Cse().run(model, diagnostic -> {});
    assertThat(opsOf(model)).isEqualTo("cond_if add");
    assertThat(Validation.validate(model, target)).isEmpty();
  }

  /** Canonicalizes a model, and returns its result, which must be the same, or still undefined. */
  private static Optional<Datum> simplify(ModuleOp model) {
    Optional<Datum> before = resultOf(model);
    assertThat(CANONICALIZER.run(model)).isEmpty();
    assertThat(model.verify()).isEmpty();
    assertThat(resultOf(model)).isEqualTo(before);
    return before;
  }

  private static Optional<Datum> resultOf(ModuleOp model) {
    FuncOp function = Models.all(model, FuncOp.class).get(0);
    List<Tensor> inputs = new ArrayList<>();
    for (Type type : function.body().entry().argumentTypes()) {
      inputs.add(input((TensorType) type, inputs.size()));
    }
    try {
      return Optional.of(Evaluator.create().call(function, inputs).get(0));
    } catch (EvaluationException stop) {
      assertThat(stop.reason()).isEqualTo(EvaluationException.Reason.UNDEFINED);
      return Optional.empty();
    }
  }

  /** Returns special floats, or integers from the least of 16 or fewer bits up. */
  private static Tensor input(TensorType type, int number) {
    long[] sizes = type.shape().toArray();
    Arrays.setAll(sizes, d -> type.shape().isDynamic(d) ? ANY_SIZE : sizes[d]);
    TensorBuffer buffer = TensorBuffer.zeros(type.elementType(), Shape.of(sizes));
    for (int i = 0; i < buffer.size(); i++) {
      if (type.elementType() instanceof IntegerType integer) {
        buffer.setLong(
            i, Scalars.minSigned(Math.min(integer.width(), Short.SIZE)) + 37L * i + number);
      } else {
        buffer.setDouble(i, FLOATS[(i + number) % FLOATS.length]);
      }
    }
    return buffer.finish();
  }

  private static String opsOf(ModuleOp model) {
    return Models.all(model, TosaOp.class).stream()
        .filter(op -> !op.has(ConstantLike.class) && !op.has(Terminator.class))
        .map(op -> op.operationName().substring("tosa.".length()))
        .collect(Collectors.joining(" "));
  }
}
