package dev.opdef.tosa.internal.kernel;

import dev.opdef.ir.Region;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluation;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import java.util.List;

/** Runs the graphs of conditionals and loops. */
public final class Subgraphs {
  private Subgraphs() {}

  /** Returns what a graph yields for inputs that must fit its arguments. */
  public static List<Datum> run(Region graph, List<? extends Datum> inputs, Evaluation run) {
    List<Type> types = graph.entry().argumentTypes();
    for (int i = 0; i < types.size(); i++) {
      if (!inputs.get(i).fits(types.get(i))) {
        throw Undefined.because(
            "argument #%s of a graph is '%s', and cannot hold %s", i, types.get(i), inputs.get(i));
      }
    }
    return run.run(graph, inputs);
  }

  /** Returns the one boolean of a condition. */
  public static boolean holds(Datum condition) {
    return Conditions.single("the condition", (Tensor) condition).booleanAt(0);
  }
}
