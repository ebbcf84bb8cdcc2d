package dev.opdef.cli;

import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.core.ExampleChecker;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** {@code opdef check-examples}: runs the {@code @Example}s of the loaded dialects. */
final class CheckExamplesCommand implements Command {
  @Override
  public String name() {
    return "check-examples";
  }

  @Override
  public String summary() {
    return "Parse, verify and round-trip the examples of ops, types and attributes.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> names =
        options.operands(
            "NAME", "0..*", "The dialects, ops, types or attributes to check; by default all.");
    BooleanSupplier required = options.flag("require-examples", "Fail if an op has no example.");
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      ExampleChecker.Report report = check(dialects, names.get());
      report.failures().forEach(failure -> streams.err().print(failure.message()));
      List<String> missing = report.withoutExample();
      if (required.getAsBoolean()) {
        missing.forEach(name -> streams.error("'" + name + "' has no example"));
      }
      int passed = report.checked() - report.failures().size();
      streams.print(
          passed
              + " of "
              + report.checked()
              + " examples pass"
              + (missing.isEmpty() ? "" : "; ops without one: " + missing.size())
              + "\n");
      return report.failures().isEmpty() && (missing.isEmpty() || !required.getAsBoolean());
    };
  }

  private static ExampleChecker.Report check(ClassLoader dialects, List<String> names) {
    ExampleChecker checker = ExampleChecker.of(DialectLoader.context(dialects), dialects);
    try {
      return checker.check(names);
    } catch (IllegalArgumentException unknown) {
      throw CommandException.badCall(String.valueOf(unknown.getMessage()));
    }
  }
}
