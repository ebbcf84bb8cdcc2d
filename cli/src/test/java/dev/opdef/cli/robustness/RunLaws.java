package dev.opdef.cli.robustness;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** No meaning crashes on valid IR, whatever its types and attributes. */
final class RunLaws {
  private static final Evaluator EVALUATOR = Evaluator.create().withStepLimit(1000);
  private static final List<String> SAMPLES = List.of("0", "1", "-1");
  private static final long MAX_ELEMENTS = 1024;

  private RunLaws() {}

  /** Evaluates each op by itself, if all values of the program are small. */
  static void check(Operation program) {
    List<Operation> ops = new ArrayList<>();
    program.walk(ops::add);
    if (!ops.stream().allMatch(op -> isSmall(op.operands()) && isSmall(op.results()))) {
      return;
    }
    for (Operation op : ops) {
      if (Evaluator.hasMeaning(op.definition())) {
        SAMPLES.forEach(sample -> filled(op.operands(), sample).ifPresent(data -> run(op, data)));
      }
    }
  }

  private static void run(Operation op, List<Datum> operands) {
    try {
      EVALUATOR.evaluate(op, operands);
    } catch (EvaluationException e) {
      if (e.reason() == EvaluationException.Reason.FAULTY_MEANING) {
        throw new AssertionError("a meaning fails for " + operands + " in " + op, e);
      }
    }
  }

  private static Optional<List<Datum>> filled(List<Value<?>> values, String sample) {
    try {
      return Optional.of(
          values.stream().map(value -> Datum.parse(sample, value.type(), Laws.CONTEXT)).toList());
    } catch (IllegalArgumentException noValueOfThatType) {
      return Optional.empty();
    }
  }

  private static boolean isSmall(List<Value<?>> values) {
    return values.stream()
        .allMatch(value -> !(value.type() instanceof ShapedType shaped) || isSmall(shaped.shape()));
  }

  private static boolean isSmall(Shape shape) {
    double elements = 1;
    for (int i = 0; shape.hasRank() && i < shape.rank(); i++) {
      elements *= Math.max(1, shape.dim(i));
    }
    return elements <= MAX_ELEMENTS;
  }
}
