package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Splitter;
import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.EvaluationException.Reason;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated code picks an op's meaning, lifts it, and locates what goes wrong. */
class MeaningsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/meanings.txt");

  private static Tensor tensor(String constant) {
    return Tensor.of(DEMO.context().parseAttribute(constant));
  }

  private static List<Datum> call(Evaluator evaluator, String function, String arguments) {
    Operation module = DEMO.context().parse(function);
    return evaluator.call(
        module.regions().get(0).entry().operations().get(0),
        Splitter.on('|')
            .omitEmptyStrings()
            .splitToStream(arguments)
            .map(MeaningsTest::tensor)
            .toList());
  }

  private static String resultsOf(String function, String arguments) {
    return call(Evaluator.create(), function, arguments).stream()
        .map(Datum::toString)
        .collect(Collectors.joining(" | "));
  }

  /** Returns a function that applies one op to its arguments. */
  private static String applying(String op, String type) {
    FunctionType signature = (FunctionType) DEMO.context().parseType(type);
    List<String> operands = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    for (Type input : signature.inputs()) {
      arguments.add("%a" + operands.size() + ": " + input);
      operands.add("%a" + operands.size());
    }
    int count = signature.results().size();
    return """
        func.func @f(%s) {
          %%r:%s = "demo.%s"(%s) : %s
          "demo.yield"(%s) : %s
        }"""
        .formatted(
            String.join(", ", arguments),
            count,
            op,
            String.join(", ", operands),
            type,
            count == 1 ? "%r" : "%r#0, %r#1",
            FunctionType.of(signature.results(), List.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      add;    (i8, i8) -> i8;       100 : i8 | 100 : i8;    -56 : i8
      add;    (ui8, ui8) -> ui8;    100 : ui8 | 100 : ui8;  200 : ui8
      add;    (i1, i1) -> i1;       true | true;            true : i1
      add;    (f16, f16) -> f16;    2048. : f16 | 1. : f16; 2048.0 : f16
      plus;   (i32, i32) -> i32;    1 : i32 | 2 : i32;      3 : i32
      plus;   (f32, f32) -> f32;    1. : f32 | 2. : f32;    42.0 : f32
      divide; (i8, i8) -> i8;       -2 : i8 | 2 : i8;       127 : i8
      divide; (ui8, ui8) -> ui8;    6 : ui8 | 254 : ui8;    253 : ui8
      flip;   (bf16) -> bf16;       1.5 : bf16;             -1.5 : bf16
      flip;   (i48) -> i48;         0 : i48;                -140737488355328 : i48
      split;  (i8) -> (i8, i1);     7 : i8;                 3 : i8 | true : i1
      add;    (tensor<?x1xi8>, vector<3xi8>) -> tensor<*xi8>; dense<[[10], [20]]> : tensor<2x1xi8> | dense<[1, 2, 3]> : vector<3xi8>; [11, 12, 13, 21, 22, 23] : tensor<2x3xi8>
      add;    (tensor<0xi8>, i8) -> tensor<0xi8>; dense<> : tensor<0xi8> | 1 : i8; [] : tensor<0xi8>
      pick;   (tensor<3xi8>, i8, index) -> tensor<2xi8>; dense<[4, 5, 6]> : tensor<3xi8> | 2 : i8 | 0 : index; [6, 4] : tensor<2xi8>
      """)
  void theMethodThatSuitsIsApplied(String op, String type, String arguments, String results) {
    assertThat(resultsOf(applying(op, type), arguments)).isEqualTo(results);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      divide; (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>; dense<9> : tensor<2xi8> | dense<[1, 0]> : tensor<2xi8>; UNDEFINED; 'demo.divide' op is undefined: division by zero, at element [1], for (9, 0)
      add;    (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>; dense<1> : tensor<2xi8> | dense<1> : tensor<3xi8>; UNDEFINED; do not broadcast
      same;   (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>; dense<1> : tensor<2xi8> | dense<1> : tensor<1xi8>; UNDEFINED; different shapes
      add;    (tensor<?xi8>, i8) -> tensor<3xi8>; dense<1> : tensor<2xi8> | 1 : i8; UNDEFINED; result #0 is 'tensor<2xi8>', but must be 'tensor<3xi8>'
      divide; (f32, f32) -> f32;   1. : f32 | 1. : f32; NO_MEANING;     'demo.divide' op has no meaning for (f32, f32) -> f32
      add;    (i8, i8) -> i128;    1 : i8 | 1 : i8;     NO_MEANING;     1 to 64 bits
      add;    (i8, i8) -> i8;      1 : i8 | 1 : i16;    INVALID;        @f wants 'i8' for argument #1, but got 'i16'
      add;    (i8, i8) -> i8;      1 : i8;              INVALID;        @f takes 2 arguments, but got 1
      pick;   (i8, i8) -> i8;      1 : i8 | 0 : i8;     UNDEFINED;      must be 'i8'
      pick;   (i8, i8) -> f32;     1 : i8 | 0 : i8;     FAULTY_MEANING; must be 'f32'
      pick;   (vector<2xi8>, i8) -> tensor<1xi8>; dense<[1, 2]> : vector<2xi8> | 7 : i8; FAULTY_MEANING; has a meaning that threw
      """)
  void whatHasNoResultIsAnError(
      String op, String type, String arguments, Reason reason, String message) {
    assertFails(applying(op, type), arguments, reason, message);
  }

  private static void assertFails(
      String function, String arguments, Reason reason, String message) {
    EvaluationException failure =
        assertThrows(
            EvaluationException.class,
            () -> call(Evaluator.create().withStepLimit(100_000), function, arguments));
    assertThat(failure.diagnostics().get(0).message()).contains(message);
    assertThat(failure.reason()).isEqualTo(reason);
  }

  @Test
  void attributesReachTheMethod() {
    String function =
        """
        func.func @f(%x: f32) {
          %y = "demo.scale"(%x) <{by = 2.5 : f16, plus = 1 : i32}> : (f32) -> f32
          "demo.yield"(%y) : (f32) -> ()
        }""";
    assertThat(resultsOf(function, "2. : f32")).isEqualTo("6.0 : f32");
  }

  @ParameterizedTest
  @CsvSource({"yield, 24 : i32", "leave, 6 : i32"})
  void aTerminatorSaysWhereControlGoes(String terminator, String result) {
    String function =
        """
        func.func @f(%n: i32) {
          %r = "demo.times"(%n, %n) ({
          ^entry(%x: i32):
            %y = "demo.add"(%x, %x) : (i32, i32) -> i32
            "demo.jump"()[^end] : () -> ()
          ^end:
            "demo.END"(%y) : (i32) -> ()
          }) : (i32, i32) -> i32
          "demo.yield"(%r) : (i32) -> ()
        }""";
    assertThat(resultsOf(function.replace("END", terminator), "3 : i32")).isEqualTo(result);
  }

  @Test
  void anInsertionLeavesEarlierTensorsAsTheyWere() {
    String function =
        """
        func.func @f(%zero: i8, %one: i8) {
          %a = "demo.empty"() : () -> tensor<2xi8>
          %b = "demo.set"(%a, %zero, %one) : (tensor<2xi8>, i8, i8) -> tensor<2xi8>
          %c = "demo.set"(%b, %one, %one) : (tensor<2xi8>, i8, i8) -> tensor<2xi8>
          %d = "demo.set"(%c, %zero, %zero) : (tensor<2xi8>, i8, i8) -> tensor<2xi8>
          %e = "demo.set"(%c, %one, %zero) : (tensor<2xi8>, i8, i8) -> tensor<2xi8>
          "demo.yield"(%b, %c, %d, %e) : (tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>) -> ()
        }""";
    assertThat(resultsOf(function, "0 : i8 | 1 : i8").replace(" : tensor<2xi8>", ""))
        .isEqualTo("[1, undefined] | [1, 1] | [0, 1] | [1, 0]");
  }

  @Test
  void anUndefinedElementIsNeverANumber() {
    assertFails(
        """
        func.func @f() {
          %a = "demo.empty"() : () -> tensor<2xi8>
          %b = "demo.flip"(%a) : (tensor<2xi8>) -> tensor<2xi8>
          "demo.yield"() : () -> ()
        }""",
        "", Reason.UNDEFINED, "operand #0 is undefined, at element [0]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      "demo.mute"() : () -> ();                                      NO_MEANING; op has no meaning: its declaration has no @Evaluate method
      "demo.again"() : () -> ();                                     LIMIT;      limited to a depth of 10000
      "demo.jump"()[^a] : () -> () ^a: "demo.jump"()[^a] : () -> () ^b:; LIMIT;  past the limit of 100000 steps
      """)
  void aRunThatCannotEndIsStopped(String ops, Reason reason, String message) {
    assertFails("func.func @f() { " + ops + " return }", "", reason, message);
  }

  @Test
  void aSplatStaysOneElement() {
    String type = "tensor<1000000000xi16>";
    String splat = "dense<1> : " + type;
    Tensor sum =
        (Tensor)
            call(
                    Evaluator.create(),
                    applying("add", "(%1$s, %1$s) -> %1$s".formatted(type)),
                    splat + "|" + splat)
                .get(0);
    assertThat(sum.isSplat()).isTrue();
    assertThat(sum.longAt(999_999_999)).isEqualTo(2);
  }

  @Test
  void aMethodThatDoesNotSuitIsACompilerError() {
    Marks.assertMet(Sources.resource("mistakes/meanings.txt"));
  }
}
