package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A run that is given its work piece by piece, and keeps its results, variables and memory in
 * between. It is for one thread, and for IR that does not change meanwhile.
 */
public final class Run {
  private final Interpreter interpreter;

  Run(Evaluator settings) {
    interpreter = new Interpreter(settings);
  }

  /** Calls a function or graph, as {@link Evaluator#call} does. */
  public List<Datum> call(Operation function, List<? extends Datum> arguments) {
    return Arguments.handOut(function, interpreter.call(function, List.copyOf(arguments)));
  }

  /**
   * Evaluates ops in order, and returns the results of the last, or what a terminator passes on.
   * They may use the results of those that came before.
   */
  public List<Datum> evaluate(List<? extends Operation> ops) {
    return interpreter.evaluate(ops, Map.of());
  }

  /**
   * Returns what is bound to an op, or else what the run {@linkplain Evaluation#state keeps} under
   * it, such as the address of a variable. It is empty if the run has not come to an unbound op.
   */
  public Optional<Datum> held(Bindable op) {
    return Optional.ofNullable(interpreter.bound(op.boundName()))
        .or(() -> interpreter.evaluation.kept(op));
  }
}
