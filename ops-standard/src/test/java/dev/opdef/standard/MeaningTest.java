package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.MemRef;
import dev.opdef.ir.eval.Memory;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import dev.opdef.standard.internal.shaped.Sizes;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the worked examples do not show: errors, memory, and the edges of integer types. */
class MeaningTest {
  private static final Context CONTEXT = Context.withInstalledDialects();

  static Stream<String> runs() {
    return Samples.chunks("runs.mlir");
  }

  /** The first line of a case has its results, or the message that stops it. */
  @ParameterizedTest
  @MethodSource("runs")
  void endsAsItsFirstLineSays(String text) {
    String outcome;
    try {
      outcome = call(text).toString();
    } catch (EvaluationException stopped) {
      outcome = stopped.diagnostics().get(0).message();
    }
    assertThat("// " + outcome).isEqualTo(text.lines().findFirst().orElseThrow());
  }

  static Stream<Arguments> wrapping() {
    Map<String, BinaryOperator<BigInteger>> ops =
        Map.of(
            "addi",
            BigInteger::add,
            "subi",
            BigInteger::subtract,
            "muli",
            BigInteger::multiply,
            "shli",
            (a, b) -> a.shiftLeft(b.intValueExact()));
    return ops.entrySet().stream()
        .flatMap(
            op ->
                IntStream.of(1, 5, 33, 64)
                    .mapToObj(width -> Arguments.of(op.getKey(), width, op.getValue())));
  }

  @ParameterizedTest
  @MethodSource("wrapping")
  void aFlagRulesOutJustTheResultsThatDoNotFit(
      String name, int width, BinaryOperator<BigInteger> exact) {
    long top = Scalars.maxSigned(width);
    long[] values = {
      0,
      1,
      2,
      3,
      -1,
      -2,
      -3,
      width - 1,
      top,
      top / 2,
      top / 2 + 1,
      ~top,
      ~top / 2,
      1L << (width / 2)
    };
    boolean shifts = name.equals("shli");
    for (boolean signed : List.of(true, false)) {
      String text =
          "%%r = arith.%s %%a, %%b overflow<%s> : i%s"
              .formatted(name, signed ? "nsw" : "nuw", width);
      Operation op =
          CONTEXT
              .parse("%a = ub.poison : T\n%b = ub.poison : T\n".replace("T", "i" + width) + text)
              .body()
              .lastOp()
              .orElseThrow();
      for (long a : values) {
        for (long b : shifts ? LongStream.range(0, width).toArray() : values) {
          BigInteger result =
              exact.apply(number(a, width, signed), number(b, width, signed && !shifts));
          boolean fits = result.equals(number(result.longValue(), width, signed));
          assertWithMessage("%s for %s and %s", text, a, b)
              .that(isDefined(op, a, b))
              .isEqualTo(fits);
        }
      }
    }
  }

  private static BigInteger number(long bits, int width, boolean signed) {
    return signed
        ? BigInteger.valueOf(Scalars.signed(bits, width))
        : new BigInteger(Long.toUnsignedString(Scalars.unsigned(bits, width)));
  }

  private static boolean isDefined(Operation op, long a, long b) {
    Type type = op.result(0).type();
    try {
      return !Evaluator.create()
          .evaluate(op, List.of(Sizes.integer(type, a), Sizes.integer(type, b)))
          .isEmpty();
    } catch (EvaluationException undefined) {
      return false;
    }
  }

  @Test
  void aCallerSeesWhatIsWrittenToItsBuffer() {
    MemRefType type = MemRefType.of(Shape.of(2), FloatType.F32);
    MemRef buffer =
        MemRef.of(type, Tensor.ofFloats(FloatType.F32, Shape.of(2), 1, 2), Memory.Kind.HEAP);
    call(
        """
        func.func @main(%m: memref<?xf32>) {
          %i = arith.constant 1 : index
          %e = arith.constant 9.0 : f32
          memref.store %e, %m[%i] : memref<?xf32>
          return
        }""",
        buffer);
    assertThat(buffer.contents().toFloatArray()).isEqualTo(new float[] {1, 9});
  }

  @Test
  void aTensorIsLaidOutAsTheArgumentsTypeSays() {
    Tensor matrix = Tensor.ofInts(IntegerType.I8, Shape.of(2, 2), 1, 2, 3, 4);
    String text =
        """
        func.func @main(%m: T) -> T {
          return %m : T
        }""";
    for (String layout :
        List.of("[1, ?], offset: ?", "[?, ?]", "[-2, -1], offset: ?", "[?, 3], offset: 5")) {
      assertThat(call(text.replace("T", "memref<?x2xi8, strided<" + layout + ">>"), matrix))
          .containsExactly(matrix);
    }
    assertThat(
            assertThrows(
                EvaluationException.class, () -> call(text.replace("T", "memref<3x2xi8>"), matrix)))
        .hasMessageThat()
        .contains("wants 'memref<3x2xi8>' for argument #0, but got 'tensor<2x2xi8>'");
  }

  private static List<Datum> call(String text, Datum... arguments) {
    return Evaluator.create()
        .withStepLimit(100_000)
        .call(CONTEXT.parse(text).body().lastOp().orElseThrow(), List.of(arguments));
  }
}
