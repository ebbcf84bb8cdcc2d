package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.LoweringModel;
import dev.opdef.processor.model.PassModel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the entries of passes. */
final class PassEntries {
  private PassEntries() {}

  static Entry of(PassModel pass) {
    Entry.Draft entry = new Entry.Draft("--" + pass.name(), pass.declaration());
    pass.target()
        .ifPresent(
            target ->
                entry.sentence(
                    "It runs on each ",
                    List.of(
                        new Span.Mention(
                            target.type().canonicalName(), new Span.Code(target.name())))));
    entry.table(
        "Options",
        List.of("Option", "Value", "Default", "Description"),
        pass.options().stream().map(PassEntries::row).toList());
    if (!pass.options().isEmpty()) {
      entry.add(new Part.Listing("text", commandLine(pass)));
    }
    entry.table(
        "Lowerings",
        List.of("Op", "Description"),
        pass.lowerings().stream()
            .sorted(Comparator.comparing(lowering -> lowering.root().name()))
            .map(PassEntries::row)
            .toList());
    entry.examples(pass.declaration().examples());
    return entry.finish();
  }

  /** Returns a command with the options that must be given, and enough others to show a list. */
  private static String commandLine(PassModel pass) {
    long required = pass.options().stream().filter(PassEntries::isRequired).count();
    List<PassModel.Option> shown =
        pass.options().stream()
            .sorted(Comparator.comparing(option -> !isRequired(option)))
            .limit(Math.max(required, 2))
            .toList();
    return shown.stream()
        .map(option -> option.name() + "=" + sample(option, option.equals(shown.get(0))))
        .collect(Collectors.joining(" ", "opdef opt in.mlir --" + pass.name() + "=\"", "\""));
  }

  /** Only the first flag departs from its default, since a reader may copy the command. */
  private static String sample(PassModel.Option option, boolean isFirst) {
    return switch (option.sort()) {
      case BOOLEAN -> String.valueOf(option.shownDefault().equals("true") != isFirst);
      case ENUM ->
          option.choices().stream()
              .map(PassModel.Choice::spelling)
              .limit(option.arity() == Arity.VARIADIC ? 2 : 1)
              .collect(Collectors.joining(","));
      default -> option.form();
    };
  }

  private static boolean isRequired(PassModel.Option option) {
    return option.arity() == Arity.SINGLE && option.fallback().isEmpty();
  }

  private static Part.Row row(LoweringModel lowering) {
    Argument.OpRef op = lowering.root();
    return new Part.Row(
        List.of(
            List.of(new Span.Mention(op.type().canonicalName(), new Span.Code(op.name()))),
            Prose.line(lowering.doc())));
  }

  private static Part.Row row(PassModel.Option option) {
    List<Span> fallback =
        isRequired(option)
            ? List.of(new Span.Words("Must be given"))
            : Span.codes(Stream.of(option.shownDefault()).filter(text -> !text.isEmpty()).toList());
    return new Part.Row(
        List.of(
            List.of(new Span.Code(option.name())),
            List.of(new Span.Code(option.form())),
            fallback,
            Prose.line(option.doc())));
  }
}
