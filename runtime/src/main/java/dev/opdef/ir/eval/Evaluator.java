package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Runs verified IR. An evaluator is immutable, and each of its calls is a run of its own, with its
 * own variables and memory. All throw an {@link EvaluationException} if the run cannot go on.
 */
public final class Evaluator {
  final long stepLimit;
  final Consumer<? super Operation> listener;
  final Map<String, Datum> bindings;

  private Evaluator(
      long stepLimit, Consumer<? super Operation> listener, Map<String, Datum> bindings) {
    this.bindings = bindings;
    this.stepLimit = stepLimit;
    this.listener = listener;
  }

  /** Returns an evaluator with no limit on steps. */
  public static Evaluator create() {
    return new Evaluator(Long.MAX_VALUE, op -> {}, Map.of());
  }

  /** Returns whether an op says what it computes, if only for some types. */
  public static boolean hasMeaning(OpDefinition op) {
    return op.behavior().hasMeaning();
  }

  /** Returns an evaluator whose runs end in an error once they have evaluated so many ops. */
  public Evaluator withStepLimit(long steps) {
    if (steps < 0) {
      throw new IllegalArgumentException("the limit on steps cannot be negative, but got " + steps);
    }
    return new Evaluator(steps, listener, bindings);
  }

  /** Returns an evaluator that shows each op to a listener just before it is evaluated. */
  public Evaluator withListener(Consumer<? super Operation> newListener) {
    return new Evaluator(stepLimit, newListener, bindings);
  }

  /**
   * Returns an evaluator that has data for {@link Bindable} ops, by name. Memory among them is
   * shared by its runs, and shows what they wrote.
   */
  public Evaluator withBindings(Map<String, ? extends Datum> newBindings) {
    return new Evaluator(stepLimit, listener, Map.copyOf(newBindings));
  }

  /**
   * Calls a function or graph: any op whose first region takes the arguments. They must fit its
   * types, and give the sizes that those leave open. For a memref, give a tensor, or a {@link
   * MemRef} to see what is written to it. A memref among the results becomes a tensor.
   */
  public List<Datum> call(Operation function, List<? extends Datum> arguments) {
    return start().call(function, arguments);
  }

  /** Starts a run that takes several calls, or whose variables are to be read afterwards. */
  public Run start() {
    return new Run(this);
  }

  /** Returns the results of one op, given a datum for each operand. */
  public List<Datum> evaluate(Operation op, List<? extends Datum> operands) {
    return new Interpreter(this).evaluate(op, List.copyOf(operands));
  }

  /**
   * Evaluates ops in order, and returns the results of the last, or what a terminator passes on.
   *
   * @param given the data of the values that the ops use and do not define
   */
  public List<Datum> evaluate(List<? extends Operation> ops, Map<Value<?>, ? extends Datum> given) {
    return new Interpreter(this).evaluate(ops, given);
  }
}
