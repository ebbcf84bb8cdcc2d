package dev.opdef.core.internal.example;

import dev.opdef.core.internal.example.Inputs.Effort;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.rewrite.Tolerance;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs an example before and after a rule has fired, on the same inputs. */
final class Comparison {
  /** What has come of it. */
  sealed interface Verdict {}

  /** Some inputs had defined results, and all of those were kept. */
  record Kept() implements Verdict {}

  /** No inputs could be compared. */
  record Unknown(String reason) implements Verdict {}

  /** A result has changed. */
  record Changed(String counterexample) implements Verdict {}

  /** Random bounds make most loops far longer than any that is worth running. */
  private static final long STEP_LIMIT = 500;

  private final Specimen original;
  private final Function<List<Datum>, List<Datum>> before;
  private final Function<List<Datum>, List<Datum>> after;
  private final Refinement refinement;

  Comparison(Specimen before, Specimen after, Tolerance tolerance) {
    original = before;
    this.before = before.computation().runner(Evaluator.create().withStepLimit(STEP_LIMIT));
    this.after =
        after.computation().runner(Evaluator.create().withStepLimit(Computation.STEP_LIMIT));
    refinement = new Refinement(tolerance);
  }

  Verdict run(Effort effort) {
    try {
      Inputs inputs = new Inputs(original.computation().inputs());
      Verdict best = new Unknown("no inputs were drawn that it holds for");
      for (Iterator<List<Tensor>> draws =
              inputs.draws(effort).filter(refinement::covers).iterator();
          draws.hasNext(); ) {
        Verdict verdict = run(inputs, draws.next());
        if (verdict instanceof Changed) {
          return verdict;
        }
        best = best instanceof Kept ? best : verdict;
      }
      return best;
    } catch (IllegalArgumentException undrawable) {
      return new Unknown("inputs cannot be drawn: " + undrawable.getMessage());
    }
  }

  private Verdict run(Inputs inputs, List<Tensor> draw) {
    List<Datum> given = inputs.data(draw);
    List<Datum> expected;
    try {
      expected = before.apply(given);
    } catch (EvaluationException stopped) {
      return new Unknown(reason(stopped));
    }
    List<Datum> givenAgain = inputs.data(draw);
    Optional<String> change;
    try {
      List<Datum> results = after.apply(givenAgain);
      change = changeOfResults(expected, results).or(() -> changeOfMemory(given, givenAgain));
    } catch (EvaluationException stopped) {
      if (stopped.reason() == EvaluationException.Reason.NO_MEANING) {
        return new Unknown(reason(stopped));
      }
      change =
          Optional.of(
              "the rule spoils a run that was defined\n  before: "
                  + expected.stream().map(Comparison::shown).collect(Collectors.joining(", "))
                  + "\n  after:  "
                  + reason(stopped));
    }
    return change
        .<Verdict>map(what -> new Changed(what + listed(inputs.data(draw))))
        .orElse(new Kept());
  }

  private Optional<String> changeOfResults(List<Datum> expected, List<Datum> results) {
    if (expected.size() != results.size()) {
      return Optional.of(
          "the rule changes the number of results from "
              + expected.size()
              + " to "
              + results.size());
    }
    for (int i = 0; i < results.size(); i++) {
      Optional<String> change =
          change(
              results.size() == 1 ? "the result" : "result #" + i, expected.get(i), results.get(i));
      if (change.isPresent()) {
        return change;
      }
    }
    return Optional.empty();
  }

  private Optional<String> changeOfMemory(List<Datum> given, List<Datum> givenAgain) {
    for (int i = 0; i < given.size(); i++) {
      if (given.get(i).referent().isPresent()) {
        Optional<String> change =
            change("what is left in " + original.inputName(i), given.get(i), givenAgain.get(i));
        if (change.isPresent()) {
          return change;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> change(String what, Datum was, Datum is) {
    return refinement
        .fault(was, is)
        .map(
            detail ->
                "the rule changes "
                    + what
                    + detail
                    + "\n  before: "
                    + shown(was)
                    + "\n  after:  "
                    + shown(is));
  }

  private String listed(List<Datum> inputs) {
    return IntStream.range(0, inputs.size())
        .mapToObj(i -> "\n  for " + original.inputName(i) + " = " + shown(inputs.get(i)))
        .collect(Collectors.joining());
  }

  private static String shown(Datum datum) {
    return datum.referent().orElse(datum).toString();
  }

  private static String reason(EvaluationException stopped) {
    return stopped.diagnostics().get(0).message();
  }
}
