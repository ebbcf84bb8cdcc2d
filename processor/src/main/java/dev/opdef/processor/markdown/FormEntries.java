package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RetiredModel;
import java.util.List;

/** Makes the entries of the forms that ops once had. */
final class FormEntries {
  private FormEntries() {}

  static List<Entry> of(List<OpModel> ops) {
    return Shared.among(ops, OpModel::retiredForms, FormEntries::javaName).stream()
        .map(FormEntries::of)
        .toList();
  }

  private static Entry of(Shared<RetiredModel> shared) {
    RetiredModel form = shared.thing();
    Entry.Draft entry = new Entry.Draft(name(form), javaName(form), form.doc());
    if (!form.name().isEmpty()) {
      entry.sentence("Its name was ", List.of(new Span.Code(form.name())));
    }
    if (!form.with().isEmpty()) {
      entry.sentence("Use ", Span.withCode(form.with()));
    }
    entry.paragraph(
        Notices.inARow(
            List.of(
                Span.withCode("`opdef upgrade` rewrites this form of"),
                RuleLists.sentence(shared.mentions()))));
    entry.examples(form.examples());
    return entry.finish();
  }

  /** Returns the item that leads from an op to the entry of one of its forms. */
  static List<Part> mention(RetiredModel form) {
    return Shared.item(name(form), javaName(form), form.doc());
  }

  private static String name(RetiredModel form) {
    return String.join(".", form.shape().type().simpleNames());
  }

  private static String javaName(RetiredModel form) {
    return form.shape().type().canonicalName();
  }
}
