package dev.opdef.cli;

import dev.opdef.cli.batch.PassFlags;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.cli.compile.DialectLoader;
import dev.opdef.core.ExampleChecker;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** {@code opdef check-examples}: runs the {@code @Example}s of the loaded dialects. */
final class CheckExamplesCommand implements Command {
  @Override
  public String name() {
    return "check-examples";
  }

  @Override
  public String summary() {
    return "Verify, round-trip and evaluate the examples of ops, types, attributes, rules and passes.";
  }

  @Override
  public Action declare(Options options) {
    Supplier<List<String>> names =
        options.operands(
            "NAME",
            "0..*",
            "The dialects, ops, types, attributes, rules, rule sets or passes to check; by default all.");
    BooleanSupplier required = options.flag("require-examples", "Fail if an op has no example.");
    BooleanSupplier worked =
        options.flag(
            "require-worked-examples",
            "Fail if an op has a meaning, and no example that states its results.");
    BooleanSupplier evaluated =
        options.flag("require-evaluated-rules", "Fail if a rule fires, but cannot be evaluated.");
    ClassLoader dialects = options.dialectPath();
    return streams -> {
      PassFlags.load(dialects); // It reports two passes of one name.
      ExampleChecker checker = ExampleChecker.of(DialectLoader.context(dialects), dialects);
      ExampleChecker.Report report = check(checker, names.get());
      report.failures().forEach(failure -> streams.err().print(failure.message()));
      List<String> missing = report.withoutExample();
      if (required.getAsBoolean()) {
        missing.forEach(name -> streams.error("'" + name + "' has no example"));
      }
      List<String> notWorked =
          worked.getAsBoolean() ? checker.withoutWorkedExample(names.get()) : List.of();
      notWorked.forEach(name -> streams.error("'" + name + "' has no worked example"));
      List<String> unknown = report.notEvaluated();
      if (evaluated.getAsBoolean()) {
        unknown.forEach(streams::error);
      }
      int passed = report.checked() - report.failures().size();
      streams.print(
          passed
              + " of "
              + report.checked()
              + " examples pass"
              + (missing.isEmpty() ? "" : "; ops without one: " + missing.size())
              + "\n"
              + (evaluated.getAsBoolean()
                  ? ""
                  : unknown.stream().map(line -> line + "\n").collect(Collectors.joining())));
      return report.failures().isEmpty()
          && notWorked.isEmpty()
          && (unknown.isEmpty() || !evaluated.getAsBoolean())
          && (missing.isEmpty() || !required.getAsBoolean());
    };
  }

  private static ExampleChecker.Report check(ExampleChecker checker, List<String> names) {
    try {
      return checker.check(names);
    } catch (IllegalArgumentException unknown) {
      throw CommandException.badCall(String.valueOf(unknown.getMessage()));
    }
  }
}
