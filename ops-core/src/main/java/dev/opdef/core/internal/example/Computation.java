package dev.opdef.core.internal.example;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What an example computes: the function that ends it, or else its ops in order.
 *
 * @param text the example as it is parsed, with its free values as the module's arguments
 */
record Computation(ModuleOp text) {
  /** An example that takes more steps is taken to be endless. */
  static final long STEP_LIMIT = 1_000_000;

  /** Returns the function that ends the text, also inside modules. */
  Optional<FunctionLikeOp> function() {
    Operation last = text;
    while (last.has(SymbolTable.class)) {
      List<Operation> ops = last.regions().get(0).entry().operations();
      // In an inner module, what follows a function names its entry points.
      Stream<Operation> candidates =
          last.equals(text) ? ops.stream() : ops.stream().filter(FunctionLikeOp.class::isInstance);
      last = candidates.reduce((earlier, later) -> later).orElse(null);
      if (last == null) {
        return Optional.empty();
      }
    }
    return last instanceof FunctionLikeOp function ? Optional.of(function) : Optional.empty();
  }

  List<Type> inputs() {
    return function().map(FunctionLikeOp::argumentTypes).orElse(text.body().argumentTypes());
  }

  List<Type> outputs() {
    if (function().isPresent()) {
      return function().get().functionType().results();
    }
    Operation last = text.body().lastOp().orElseThrow();
    return Values.typesOf(last.has(Terminator.class) ? last.operands() : last.results());
  }

  /** Returns what runs it on some inputs. */
  Function<List<Datum>, List<Datum>> runner(Evaluator evaluator) {
    FunctionLikeOp function = function().orElse(null);
    if (function != null) {
      return inputs -> evaluator.call(function, inputs);
    }
    List<Operation> ops =
        text.body().operations().stream().filter(op -> !op.has(Symbol.class)).toList();
    List<Value<?>> free = text.body().arguments();
    return inputs -> {
      Map<Value<?>, Datum> given = new LinkedHashMap<>();
      free.forEach(value -> given.put(value, inputs.get(given.size())));
      return evaluator.evaluate(ops, given);
    };
  }
}
