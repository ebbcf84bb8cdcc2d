package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.core.ExampleChecker;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkedExamplesTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/worked.txt");

  private static List<String> failures(String op) {
    return ExampleChecker.of(DEMO.context()).check(List.of(op)).failures().stream()
        .map(failure -> failure.message().lines().findFirst().orElseThrow())
        .map(line -> line.replaceFirst(".*? error: ", ""))
        .toList();
  }

  @Test
  void rightNumbersPass() {
    assertThat(failures("demo.right")).isEmpty();
  }

  @Test
  void eachFaultIsNamed() {
    assertThat(failures("demo.wrong"))
        .containsExactly(
            "it should be undefined, but gives (3 : i8)",
            "'demo.wrong' op is undefined: division by zero, for (6, 0)",
            "the result should be [3, 5], but is [3, 4] : tensor<2xi8>; element [1] is 4, and not 5",
            "'given' has 1 value, but the example takes (i8, i8)",
            "cannot read \"600\" in 'given': 600 is out of range for 'i8'",
            "'demo.wrong' op has no meaning for (f32, f32) -> f32",
            "its run never reaches 'demo.wrong'",
            "the result should be [1, [2, 4]], but is Both[parts=[1 : i8, [2.0, 3.0] : tensor<2xf32>]]; part #1 differs: element [1] is 3.0, and not 4")
        .inOrder();
  }

  @Test
  void aMeaningWithNoNumbersIsListed() {
    assertThat(ExampleChecker.of(DEMO.context()).withoutWorkedExample(List.of("demo")))
        .containsExactly("demo.plain");
  }
}
