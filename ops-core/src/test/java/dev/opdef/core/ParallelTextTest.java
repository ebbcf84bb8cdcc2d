package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.opdef.core.Texts.parse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.FileLocation;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A text that is large enough for several threads reads and prints as a small one would. */
class ParallelTextTest {
  private static final int FUNCTIONS = 12_000;
  private static final int LINES = 4;
  private static final int LATE = 9_000;

  @Test
  void eachOpKeepsItsPlaceAndItsLine() {
    String text = module(number -> "");
    Operation module = parse(text);
    assertPrints(module, text);

    List<Operation> functions = module.regions().get(0).entry().operations();
    for (int number = 0; number < FUNCTIONS; number++) {
      FileLocation place = (FileLocation) functions.get(number).location();
      assertThat(List.of(place.line(), place.column()))
          .containsExactly(2 + LINES * number, 3)
          .inOrder();
    }
  }

  @Test
  void aliasesBeforeAndAfterTheOpsAreSeen() {
    String text = "#map = affine_map<(d0) -> (d0)>\n" + module(number -> " {map = #map}");
    PrintOptions withLocations = PrintOptions.DEFAULT.withDebugInfo(true);
    String located = withLocations.text(parse(text));
    assertSame(withLocations.text(parse(located)), located);
    assertPrints(parse(located), text);
  }

  @Test
  void aDistinctAttributeIsOneInAllFunctions() {
    String text =
        module(number -> number % 3000 == 2999 ? " {id = distinct[" + number / LATE + "]<>}" : "");
    assertPrints(parse(text), text);
  }

  @Test
  void aBlobThatIsFirstUsedLateIsKept() {
    String text =
        module(number -> number >= LATE ? " {data = dense_resource<blob> : tensor<1xi8>}" : "")
            + """

            {-#
              dialect_resources: {
                builtin: {
                  blob: "0x0100000007"
                }
              }
            #-}
            """;
    assertPrints(parse(text), text);
  }

  @Test
  void aCutInsideAnOpChangesNothing() {
    String nested = module(number -> "").replace("\n  ", "\n    ");
    String text = "module {\n" + ("  " + nested.replace("\n}\n", "\n  }\n")).repeat(2) + "}\n";
    assertPrints(parse(text.replaceAll("(?m)^ +", "")), text);
  }

  @Test
  void theFirstMistakeIsTheOneReported() {
    List<Diagnostic> errors = errorsIn(module(number -> number >= LATE ? " {a = ?}" : ""));
    assertThat(errors).hasSize(1);
    assertThat(((FileLocation) errors.get(0).location()).line()).isEqualTo(3 + LINES * LATE);
  }

  @Test
  void aValueOfTheModuleStillClashesWithAnArgument() {
    String text =
        module(number -> "")
            .replace(
                "  func.func @f" + LATE + "(",
                "  %arg0 = builtin.unrealized_conversion_cast to i1\n  func.func @f" + LATE + "(");
    assertThat(errorsIn(text).get(0).message()).contains("'%arg0' is already in use");
  }

  private static String module(IntFunction<String> attributes) {
    return IntStream.range(0, FUNCTIONS)
        .mapToObj(
            number ->
                """
                  func.func @f%d(%%arg0: i%2$d) -> f32 {
                    %%0 = builtin.unrealized_conversion_cast %%arg0 : i%2$d to f32%3$s
                    return %%0 : f32
                  }
                """
                    .formatted(number, number + 1, attributes.apply(number)))
        .collect(Collectors.joining("", "module {\n", "}\n"));
  }

  private static List<Diagnostic> errorsIn(String text) {
    return assertThrows(DiagnosticException.class, () -> parse(text)).diagnostics();
  }

  private static void assertPrints(Operation module, String text) {
    assertSame(PrintOptions.DEFAULT.text(module), text);
  }

  /** Shows the first line that differs, and not megabytes. */
  private static void assertSame(String actual, String expected) {
    List<String> found = actual.lines().toList();
    List<String> wanted = expected.lines().toList();
    for (int i = 0; i < Math.min(found.size(), wanted.size()); i++) {
      assertWithMessage("line %s", i + 1).that(found.get(i)).isEqualTo(wanted.get(i));
    }
    assertThat(found.size()).isEqualTo(wanted.size());
  }
}
