package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.LoweringModel;
import dev.opdef.processor.model.PassModel;
import java.util.Comparator;
import java.util.List;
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

  private static Part.Row row(LoweringModel lowering) {
    Argument.OpRef op = lowering.root();
    return new Part.Row(
        List.of(
            List.of(new Span.Mention(op.type().canonicalName(), new Span.Code(op.name()))),
            Prose.line(lowering.doc())));
  }

  private static Part.Row row(PassModel.Option option) {
    List<Span> fallback =
        option.arity() == Arity.SINGLE && option.fallback().isEmpty()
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
