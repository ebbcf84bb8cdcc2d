package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.ir.type.IntegerType.I32;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.Functions;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.spirv.flow.ControlFlow;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ControlFlowTest {
  /** Functions of one integer, and what they give for 0, 1, 4 and 9. */
  @SuppressWarnings("ImmutableEnumChecker")
  enum Program {
    SUM_BELOW(ControlFlowTest::sumBelow, 0, 0, 6, 36),
    SUM_OF_ODD_UP_TO_SIX(ControlFlowTest::sumOfOddUpToSix, 0, 0, 4, 9),
    POWER_OF_TWO_ABOVE(ControlFlowTest::powerOfTwoAbove, 1, 2, 8, 16),
    NAMED_CASES(ControlFlowTest::namedCases, 10, 20, 20, 9),
    FIRST_SQUARE_ABOVE(ControlFlowTest::firstSquareAbove, -1, -1, 3, 4);

    final BiFunction<Builder, Value<?>, Value<?>> body;
    final List<Integer> results;

    Program(BiFunction<Builder, Value<?>, Value<?>> body, Integer... results) {
      this.body = body;
      this.results = List.of(results);
    }
  }

  private static Value<?> number(Builder at, int value) {
    return new SpirvOps(at).constant(IntegerAttribute.of(I32, value)).constant();
  }

  private static Value<?> sumBelow(Builder at, Value<?> n) {
    Value<?> zero = number(at, 0);
    return ControlFlow.forLoop(
            at,
            zero,
            n,
            List.of(zero),
            (loop, i, sum) ->
                ControlFlow.yieldValues(loop, new SpirvOps(loop).iAdd(sum.get(0), i).result()))
        .result(0);
  }

  private static Value<?> sumOfOddUpToSix(Builder at, Value<?> n) {
    Value<?> zero = number(at, 0);
    return ControlFlow.forLoop(
            at,
            zero,
            n,
            List.of(zero),
            (loop, i, sum) -> {
              SpirvOps spirv = new SpirvOps(loop);
              ControlFlow.breakIf(
                  loop, spirv.sGreaterThan(i, number(loop, 6)).result(), sum.get(0));
              Value<?> rest = spirv.sRem(i, number(loop, 2)).result();
              ControlFlow.continueIf(loop, spirv.iEqual(rest, zero).result(), sum.get(0));
              ControlFlow.yieldValues(loop, spirv.iAdd(sum.get(0), i).result());
            })
        .result(0);
  }

  /** The condition holds a selection, so it is more than one block in a binary. */
  private static Value<?> powerOfTwoAbove(Builder at, Value<?> n) {
    return ControlFlow.whileLoop(
            at,
            List.of(number(at, 1)),
            (test, power) -> {
              Value<?> below = new SpirvOps(test).sLessThan(power.get(0), n).result();
              return ControlFlow.ifThenElse(
                      test,
                      below,
                      List.of(IntegerType.I1),
                      then -> ControlFlow.yieldValues(then, below),
                      other ->
                          ControlFlow.yieldValues(
                              other, new SpirvOps(other).iEqual(power.get(0), n).result()))
                  .result(0);
            },
            (loop, power) ->
                ControlFlow.yieldValues(
                    loop, new SpirvOps(loop).iAdd(power.get(0), power.get(0)).result()))
        .result(0);
  }

  private static Value<?> namedCases(Builder at, Value<?> n) {
    return ControlFlow.switchOn(
            at,
            n,
            List.of(I32),
            cases ->
                cases
                    .on(0, body -> ControlFlow.yieldValues(body, number(body, 10)))
                    .on(List.of(1, 4), body -> ControlFlow.yieldValues(body, number(body, 20)))
                    .otherwise(body -> ControlFlow.yieldValues(body, n)))
        .result(0);
  }

  private static Value<?> firstSquareAbove(Builder at, Value<?> n) {
    ControlFlow.forLoop(
        at,
        n,
        (loop, i) -> {
          SpirvOps spirv = new SpirvOps(loop);
          Value<?> above = spirv.sGreaterThan(spirv.iMul(i, i).result(), n).result();
          ControlFlow.ifThen(loop, above, then -> new SpirvOps(then).returnValue(i));
        });
    return number(at, -1);
  }

  private static SpirvModuleOp moduleOf(BiFunction<Builder, Value<?>, Value<?>> body) {
    SpirvModuleOp module = Modules.parse(Modules.module("", "spirv.SpecConstant @unused = true"));
    new SpirvOps(Builder.atEndOf(module.body().entry()))
        .func(
            "f",
            FunctionType.of(List.of(I32), List.of(I32)),
            Set.of(),
            at -> new SpirvOps(at).returnValue(body.apply(at, at.block().argument(0))));
    return module;
  }

  @ParameterizedTest
  @EnumSource
  void computesTheSameBeforeAndAfterTheBinary(Program program) {
    SpirvModuleOp built = moduleOf(program.body);
    for (SpirvModuleOp module : List.of(built, Modules.read(SpirvBinary.serialize(built)))) {
      assertThat(Stream.of(0, 1, 4, 9).map(n -> call(module, n)).toList())
          .isEqualTo(program.results);
    }
  }

  private static int call(SpirvModuleOp module, int argument) {
    List<Datum> results =
        Evaluator.create()
            .call(Functions.entry(module), List.of(Tensor.ofInts(I32, Shape.of(), argument)));
    return ((Tensor) results.get(0)).toIntArray()[0];
  }

  @ParameterizedTest
  @EnumSource
  @Tag("native")
  void followsTheRulesOfStructure(Program program) throws Exception {
    Process validator = new ProcessBuilder("spirv-val", "-").redirectErrorStream(true).start();
    try (OutputStream in = validator.getOutputStream()) {
      in.write(SpirvBinary.serialize(moduleOf(program.body)));
    }
    assertThat(new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEmpty();
    assertThat(validator.waitFor()).isEqualTo(0);
  }

  @Test
  void bodyThatYieldsTooLittleLeavesNothingBehind() {
    SpirvModuleOp module =
        moduleOf(
            (at, n) -> {
              assertThat(
                      assertThrows(
                          DiagnosticException.class,
                          () ->
                              ControlFlow.forLoop(at, n, n, List.of(n), (loop, i, carried) -> {})))
                  .hasMessageThat()
                  .contains("needs each body to yield [i32], but one gives []");
              assertThrows(
                  DiagnosticException.class,
                  () -> ControlFlow.forLoop(at, n, (loop, i) -> ControlFlow.yieldValues(loop, i)));
              assertThat(at.block().isEmpty()).isTrue();
              return n;
            });
    assertThat(module.verify()).isEmpty();
  }

  @Test
  void breakInASelectionIsRefused() {
    BiFunction<Builder, Value<?>, Value<?>> body =
        (at, n) -> {
          Value<?> holds = new SpirvOps(at).iEqual(n, n).result();
          ControlFlow.whileLoop(
              at,
              test -> holds,
              loop -> ControlFlow.ifThen(loop, holds, then -> ControlFlow.breakIf(then, holds)));
          return n;
        };
    assertThat(assertThrows(IllegalArgumentException.class, () -> moduleOf(body)))
        .hasMessageThat()
        .contains("let it yield the condition");
  }

  @Test
  void valueOfAWrongTypeIsReportedAtTheConstruct() {
    assertThat(refusal((at, n) -> ControlFlow.ifThen(at, n, then -> {})))
        .contains("'spirv.mlir.selection' op needs a condition of type 'i1'");
    assertThat(refusal((at, n) -> ControlFlow.whileLoop(at, test -> n, loop -> {})))
        .contains("'spirv.mlir.loop' op needs a condition of type 'i1'");
    assertThat(
            refusal(
                (at, n) -> ControlFlow.forLoop(at, n, (loop, i) -> ControlFlow.breakIf(loop, i))))
        .contains("'spirv.mlir.loop' op needs a condition of type 'i1'");
    assertThat(refusal((at, n) -> ControlFlow.forLoop(at, half(at), (loop, i) -> {})))
        .contains("needs an end that is an integer, but got 'f32'");
    assertThat(
            refusal(
                (at, n) -> ControlFlow.forLoop(at, half(at), n, List.of(), (loop, i, none) -> {})))
        .contains("needs a start and an end of one type, but got 'f32' and 'i32'");
    assertThat(refusal((at, n) -> ControlFlow.switchOn(at, half(at), cases -> {})))
        .contains("needs a selector that is an integer, but got 'f32'");
  }

  @Test
  void valueThatEscapesItsBodyIsReportedWithBothOps() {
    SpirvModuleOp module =
        moduleOf(
            (at, n) -> {
              List<Value<?>> inside = new ArrayList<>();
              ControlFlow.forLoop(at, n, (loop, i) -> inside.add(number(loop, 1)));
              return inside.get(0);
            });
    Diagnostic error = module.verify().get(0);
    assertThat(error.message())
        .isEqualTo("'spirv.ReturnValue' op operand #0 does not dominate this use");
    assertThat(error.notes().get(0).message()).contains("'spirv.Constant' op in a child region");
  }

  private static Value<?> half(Builder at) {
    return new SpirvOps(at).constant(FloatAttribute.of(FloatType.F32, 0.5)).constant();
  }

  private static String refusal(BiConsumer<Builder, Value<?>> mistake) {
    BiFunction<Builder, Value<?>, Value<?>> body =
        (at, n) -> {
          mistake.accept(at, n);
          return n;
        };
    return assertThrows(DiagnosticException.class, () -> moduleOf(body)).getMessage();
  }
}
