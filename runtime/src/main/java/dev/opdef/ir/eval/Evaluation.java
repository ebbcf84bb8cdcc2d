package dev.opdef.ir.eval;

import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** The run that is going on. A meaning takes it as a parameter for regions, calls and state. */
public final class Evaluation {
  private final Interpreter interpreter;
  private final Symbols symbols = new Symbols();
  private final Map<Object, Object> state = new HashMap<>();

  Evaluation(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  /** Returns the datum of a value that the op, or an op inside it, uses. */
  public Datum valueOf(Value<?> value) {
    return interpreter.valueOf(value);
  }

  /**
   * Runs one of the op's regions, and returns the data with which it {@linkplain Flow#exit exits}.
   */
  public List<Datum> run(Region region, List<? extends Datum> arguments) {
    return interpreter.run(region, arguments);
  }

  /** Calls a function, as {@link Evaluator#call} does, but within this run. */
  public List<Datum> call(Operation function, List<? extends Datum> arguments) {
    return interpreter.call(function, arguments);
  }

  /** Returns the tables in which to look up functions and globals. */
  public Symbols symbols() {
    return symbols;
  }

  /**
   * Returns what the run keeps under a key, such as the memory of a global under its op. It is made
   * when first asked for.
   */
  public <T> T state(Object key, Class<T> kind, Supplier<? extends T> initial) {
    Object kept = state.get(key);
    if (kept == null) {
      kept = initial.get();
      state.put(key, kept);
    }
    return kind.cast(kept);
  }

  Optional<Datum> kept(Object key) {
    return state.get(key) instanceof Datum datum ? Optional.of(datum) : Optional.empty();
  }

  /** Returns the data that the run has been given for an op, if any. It fits the op's type. */
  public Optional<Datum> bound(Bindable op) {
    Datum datum = interpreter.bound(op.boundName());
    if (datum != null && !datum.fits(op.boundType())) {
      throw Refusal.invalid(
          "the binding '%s' wants '%s', but is %s", op.boundName(), op.boundType(), datum);
    }
    return Optional.ofNullable(datum);
  }

  /** Has an action done at the end of the nearest function or automatic allocation scope. */
  public void atScopeEnd(Runnable action) {
    interpreter.atScopeEnd(action);
  }

  /**
   * Returns a tensor with some elements replaced. In a chain of such calls, each takes time only
   * for the elements that it replaces.
   *
   * @param target gives, for each position in {@code values} in order, the position in {@code into}
   */
  public Tensor insert(Tensor into, Tensor values, IntUnaryOperator target) {
    if (!values.elementType().equals(into.elementType())) {
      throw new IllegalArgumentException("cannot insert " + values + " into " + into);
    }
    int[] positions = new int[values.size()];
    Arrays.setAll(positions, i -> Objects.checkIndex(target.applyAsInt(i), into.size()));
    return Revision.insert(into, values, positions, interpreter.token);
  }
}
