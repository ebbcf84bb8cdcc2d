package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.cli.explain.Reference;
import dev.opdef.ir.Context;
import dev.opdef.ir.definition.OpDefinition;
import java.util.List;
import java.util.function.Supplier;

/** {@code opdef explain}: shows the reference in the terminal. */
final class ExplainCommand implements Command {
  @Override
  public String name() {
    return "explain";
  }

  @Override
  public String summary() {
    return "Show the reference entry of an op, type, attribute, enum or pass, or list them.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> name =
        options.operands(
            "NAME", "0..1", "What to explain. A dialect's name, or none, gives a list.");
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      Context context = DialectLoader.context(dialects);
      Reference reference = Reference.load(dialects, context);
      if (name.get().isEmpty()) {
        streams.print(reference.listAll());
      } else {
        String asked = name.get().get(0);
        String todays =
            reference.has(asked) ? asked : context.op(asked).map(OpDefinition::name).orElse(asked);
        streams.print(reference.explain(todays));
      }
      return true;
    };
  }
}
