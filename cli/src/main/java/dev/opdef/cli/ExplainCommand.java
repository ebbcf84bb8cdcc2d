package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.tools.ReferenceText;
import java.io.IOException;
import java.util.List;
import java.util.NoSuchElementException;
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
      streams.print(text(dialects, name.get()));
      return true;
    };
  }

  private static String text(ClassLoader dialects, List<String> names) {
    try {
      ReferenceText reference = ReferenceText.of(dialects, DialectLoader.context(dialects));
      return names.isEmpty() ? reference.listAll() : reference.explain(names.get(0));
    } catch (IOException e) {
      throw CommandException.cannot("read the reference", e);
    } catch (NoSuchElementException unknown) {
      throw CommandException.failure(String.valueOf(unknown.getMessage()));
    }
  }
}
