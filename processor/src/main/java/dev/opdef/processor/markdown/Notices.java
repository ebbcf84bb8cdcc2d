package dev.opdef.processor.markdown;

import dev.opdef.dsl.Obsolete;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Deprecation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;

/** The sentences that say what has changed about an entry, a member or a case. */
final class Notices {
  private Notices() {}

  /** Returns that something is deprecated, and why; nothing if it is not. */
  static List<Span> of(Optional<Deprecation> deprecation) {
    if (deprecation.isEmpty()) {
      return List.of();
    }
    Deprecation given = deprecation.get();
    String label =
        "Deprecated"
            + (given.since().isEmpty() ? "" : " since " + given.since())
            + (given.forRemoval() ? ", for removal" : "");
    List<Span> why = Prose.line(given.doc());
    Span words = new Span.Words(label + (why.isEmpty() ? "." : ":"));
    return inARow(List.of(List.of(new Span.Styled("b", List.of(words))), why));
  }

  /** Returns that the specification has deprecated an element; nothing if it has not. */
  static List<Span> ofSpecification(Element element) {
    Obsolete obsolete = element.getAnnotation(Obsolete.class);
    if (obsolete == null) {
      return List.of();
    }
    Span label = new Span.Styled("b", List.of(new Span.Words("Deprecated by the specification.")));
    return inARow(List.of(List.of(label), Span.withCode(obsolete.value())));
  }

  /** Returns the sentence that lists former names; nothing if there are none. */
  static List<Span> ofFormerNames(List<String> names) {
    List<Span> spans = new ArrayList<>(Span.codes(names));
    if (!spans.isEmpty()) {
      spans.add(0, new Span.Words("Also read as "));
      spans.add(new Span.Words("."));
    }
    return spans;
  }

  /** Returns the sentences with a space between them. */
  static List<Span> inARow(List<List<Span>> sentences) {
    List<Span> spans = new ArrayList<>();
    for (List<Span> sentence : sentences) {
      if (!spans.isEmpty() && !sentence.isEmpty()) {
        spans.add(new Span.Words(" "));
      }
      spans.addAll(sentence);
    }
    return spans;
  }
}
