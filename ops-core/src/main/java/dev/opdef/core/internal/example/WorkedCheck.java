package dev.opdef.core.internal.example;

import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.WorkedExample;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.data.LiteralMatcher;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs a worked example, and holds what comes out to what it states. */
public final class WorkedCheck {
  private final Context context;
  private final ExampleText example;
  private final WorkedExample numbers;
  private final Computation computation;

  public WorkedCheck(Context context, ExampleText example, WorkedExample numbers) {
    this.context = context;
    this.example = example;
    this.numbers = numbers;
    computation = new Computation(example.parse(context));
  }

  /** Throws a {@code DiagnosticException} unless the example uses an op and gives what it says. */
  public void check(OpDefinition subject) {
    Set<OpDefinition> reached = run();
    if (Evaluator.hasMeaning(subject) && !subject.has(Symbol.class) && !reached.contains(subject)) {
      throw example.error("its run never reaches '" + subject.name() + "'");
    }
  }

  /** Checks what the example gives, and returns the ops that its run has reached. */
  Set<OpDefinition> run() {
    Set<OpDefinition> reached = new HashSet<>();
    try {
      Evaluator evaluator = Evaluator.create().withListener(op -> reached.add(op.definition()));
      compare(computation.runner(evaluator.withStepLimit(Computation.STEP_LIMIT)).apply(inputs()));
    } catch (EvaluationException stopped) {
      if (!numbers.isUndefined() || stopped.reason() != EvaluationException.Reason.UNDEFINED) {
        throw stopped;
      }
    }
    return reached;
  }

  private List<Datum> inputs() {
    List<Type> types = computation.inputs();
    requireOneForEach("given", numbers.given(), "takes", types);
    List<Datum> inputs = new ArrayList<>();
    for (String text : numbers.given()) {
      Type type = types.get(inputs.size());
      inputs.add(reading("given", text, () -> Datum.parse(text, type, context)));
    }
    return inputs;
  }

  private void compare(List<Datum> results) {
    List<Type> types = computation.outputs();
    if (numbers.isUndefined()) {
      if (results.isEmpty() || results.stream().anyMatch(WorkedCheck::hasDefinedElement)) {
        throw example.error("it should be undefined, but gives " + listed(results));
      }
      return;
    }
    requireOneForEach("gives", numbers.gives(), "gives", types);
    if (results.size() != types.size()) {
      throw example.error("it should give " + listed(types) + ", but gives " + listed(results));
    }
    for (int i = 0; i < results.size(); i++) {
      String name = results.size() == 1 ? "the result" : "result #" + i;
      compare(name, results.get(i), types.get(i), numbers.gives().get(i));
    }
  }

  private void compare(String name, Datum result, Type type, String stated) {
    Optional<String> difference =
        reading("gives", stated, () -> LiteralMatcher.difference(stated, result, type, context));
    if (difference.isPresent()) {
      String detail = difference.get().isEmpty() ? "" : "; " + difference.get();
      throw example.error(name + " should be " + stated + ", but is " + result + detail);
    }
  }

  private static boolean hasDefinedElement(Datum datum) {
    return datum instanceof Tensor tensor
        ? tensor.size() == 0 || IntStream.range(0, tensor.size()).anyMatch(tensor::isDefined)
        : datum.parts().isEmpty()
            || datum.parts().stream().anyMatch(WorkedCheck::hasDefinedElement);
  }

  private void requireOneForEach(String field, List<String> texts, String verb, List<Type> types) {
    if (texts.size() != types.size()) {
      throw example.error(
          "'%s' has %s value%s, but the example %s %s"
              .formatted(field, texts.size(), texts.size() == 1 ? "" : "s", verb, listed(types)));
    }
  }

  private <T> T reading(String field, String text, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (IllegalArgumentException unsuited) {
      throw example.error(
          "cannot read \"" + text + "\" in '" + field + "': " + unsuited.getMessage());
    }
  }

  private static String listed(List<?> items) {
    return items.stream().map(Object::toString).collect(Collectors.joining(", ", "(", ")"));
  }
}
