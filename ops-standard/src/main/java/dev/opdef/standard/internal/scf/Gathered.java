package dev.opdef.standard.internal.scf;

import dev.opdef.ir.Operation;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Refusal;
import dev.opdef.ir.eval.StridedShape;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** The results of a parallel loop so far. The ops that end its body add to them. */
public final class Gathered {
  /** One entry for each time that a loop has been entered and not left, as in a recursion. */
  private record Running(Deque<Gathered> innermostFirst) {}

  private final List<Datum> results;

  /** For each result, the elements that some thread has written. */
  private final List<BitSet> written;

  private Gathered(List<Datum> initial) {
    results = new ArrayList<>(initial);
    written = initial.stream().map(each -> new BitSet()).toList();
  }

  /** Returns what has become of the initial data, once a loop's body has run for each point. */
  public static List<Datum> during(
      Operation loop, List<Datum> initial, Evaluation run, Runnable points) {
    Deque<Gathered> running = running(loop, run);
    running.push(new Gathered(initial));
    points.run();
    return running.pop().results;
  }

  /** Returns the results of a loop whose body is running. */
  public static Gathered of(Operation loop, Evaluation run) {
    Gathered innermost = running(loop, run).peek();
    if (innermost == null) {
      throw Refusal.noMeaning("it has a meaning only while its loop runs");
    }
    return innermost;
  }

  private static Deque<Gathered> running(Operation loop, Evaluation run) {
    return run.state(loop, Running.class, () -> new Running(new ArrayDeque<>())).innermostFirst();
  }

  public Datum get(int result) {
    return results.get(result);
  }

  public void set(int result, Datum datum) {
    results.set(result, datum);
  }

  /** Writes a slice of a result. Threads may overlap only where they agree. */
  public void insert(int result, Tensor part, StridedShape slice, Evaluation run) {
    Tensor whole = (Tensor) results.get(result);
    for (int i = 0; i < part.size(); i++) {
      int position = (int) slice.positionAt(i);
      if (written.get(result).get(position) && !whole.element(position).equals(part.element(i))) {
        throw Undefined.because(
                "threads write both %s and %s", whole.element(position), part.element(i))
            .at(whole.shape(), position);
      }
      written.get(result).set(position);
    }
    results.set(result, run.insert(whole, part, i -> (int) slice.positionAt(i)));
  }
}
