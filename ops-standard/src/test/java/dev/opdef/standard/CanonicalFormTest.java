package dev.opdef.standard;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.opdef.core.Functions;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.standard.internal.shaped.Sizes;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the examples of the rules do not show: where they must not fire, and how they combine. */
class CanonicalFormTest {
  private static final Context CONTEXT = Context.withInstalledDialects();
  private static final Canonicalizer CANONICALIZER = Canonicalizer.of(CONTEXT);

  static Stream<String> cases() {
    return Samples.chunks("canonical.mlir");
  }

  /** A case stays as it is, unless it says what it becomes. */
  @ParameterizedTest
  @MethodSource("cases")
  void becomes(String text) {
    List<String> forms = List.of(text.split("// becomes", -1));
    assertThat(canonical(forms.get(0)).toString())
        .isEqualTo(CONTEXT.parse(forms.get(forms.size() - 1)).toString());
  }

  @Test
  void randomFunctionsKeepTheirResults() {
    Random random = new Random(1);
    int compared = 0;
    for (int round = 0; round < 400; round++) {
      String text = new RandomFunction(random).text();
      ModuleOp before = CONTEXT.parse(text);
      ModuleOp after = canonical(text);
      for (int run = 0; run < 12; run++) {
        List<Tensor> arguments =
            Stream.generate(() -> Sizes.integer(IntegerType.I8, RandomFunction.number(random)))
                .limit(2)
                .toList();
        Optional<List<Datum>> expected = resultsOf(before, arguments);
        if (expected.isPresent()) {
          assertWithMessage("%s\nas\n%s\nfor %s", text, after, arguments)
              .that(resultsOf(after, arguments))
              .isEqualTo(expected);
          compared++;
        }
      }
    }
    assertThat(compared).isGreaterThan(1000);
  }

  private static ModuleOp canonical(String text) {
    ModuleOp module = CONTEXT.parse(text);
    assertWithMessage(text).that(CANONICALIZER.run(module)).isEmpty();
    assertWithMessage(text).that(module.verify()).isEmpty();
    return module;
  }

  private static Optional<List<Datum>> resultsOf(ModuleOp module, List<Tensor> arguments) {
    try {
      return Optional.of(Evaluator.create().call(Functions.entry(module), arguments));
    } catch (EvaluationException stop) {
      assertThat(stop.reason()).isEqualTo(EvaluationException.Reason.UNDEFINED);
      return Optional.empty();
    }
  }
}
