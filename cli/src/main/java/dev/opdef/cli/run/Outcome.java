package dev.opdef.cli.run;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Run;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that a run gives out.
 *
 * @param name what to call it in errors
 */
public record Outcome(String name, Datum datum, Type type) {
  /** Returns the results of a function, which must all be defined. */
  public static List<Outcome> ofResults(FunctionLikeOp function, List<Datum> results) {
    List<Type> types = function.functionType().results();
    if (results.size() != types.size()) {
      throw Mismatch.at(
          function,
          "@%s has %s results, but its run ended with %s"
              .formatted(function.symName(), types.size(), results.size()));
    }
    List<Outcome> all = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      String name = "result #" + i + " of @" + function.symName();
      all.add(new Outcome(name, results.get(i), types.get(i)).defined(function));
    }
    return all;
  }

  /** Returns what a variable or a constant holds after a run, which may be defined only in part. */
  public static Outcome ofShown(FunctionLikeOp function, Bindable op, Run run) {
    String name = "'" + op.boundName() + "'";
    Datum held =
        run.held(op)
            .orElseThrow(
                () -> Mismatch.at(function, name + " is not bound, and the run did not use it"));
    return new Outcome(name, held.referent().orElse(held), op.shownType());
  }

  Outcome defined(FunctionLikeOp function) {
    try {
      datum.requireDefined();
      return this;
    } catch (Undefined undefined) {
      throw Mismatch.at(function, name + " is undefined: " + undefined.getMessage());
    }
  }
}
