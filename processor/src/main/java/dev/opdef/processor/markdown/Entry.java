package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.ExampleModel;
import dev.opdef.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the reference says about one thing, such as an op, a pass or a constraint.
 *
 * @param name its name as text spells it
 * @param origin its Java type, or method, by which other entries mention it
 * @param declaration absent for what may as well be declared in another jar
 * @param terms the constraints that it mentions by their short names
 */
record Entry(
    String name,
    Origin origin,
    Optional<Declaration> declaration,
    List<Span> summary,
    List<Part> parts,
    List<Wording.Term> terms) {
  /** An entry that is being put together. */
  static final class Draft {
    private final String name;
    private final Origin origin;
    private final Optional<Declaration> declaration;
    private final List<Span> summary;
    private final List<Part> parts = new ArrayList<>();
    private final List<Wording.Term> terms = new ArrayList<>();

    Draft(String name, Declaration declaration) {
      this(
          name,
          new Origin(declaration.type().canonicalName(), declaration.specification()),
          Optional.of(declaration),
          declaration.doc());
      paragraph(Notices.of(declaration.deprecation()));
      paragraph(Notices.ofSpecification(declaration.element()));
    }

    /** Starts the entry of what has Javadoc, but is no declaration of its own. */
    Draft(String name, String javaName, String doc) {
      this(name, new Origin(javaName, Optional.empty()), Optional.empty(), doc);
    }

    private Draft(String name, Origin origin, Optional<Declaration> declaration, String doc) {
      this.name = name;
      this.origin = origin;
      this.declaration = declaration;
      summary = Prose.summary(doc);
      parts.addAll(Prose.parts(doc));
    }

    /** Returns the spans of some words, whose terms the chapter will then define. */
    List<Span> say(Wording words) {
      terms.addAll(words.terms());
      return words.spans();
    }

    void paragraph(List<Span> spans) {
      if (!spans.isEmpty()) {
        add(new Part.Paragraph(spans));
      }
    }

    void add(Part part) {
      parts.add(part);
    }

    void sentence(String start, List<Span> middle) {
      List<Span> spans = new ArrayList<>(middle);
      spans.add(0, new Span.Words(start));
      spans.add(new Span.Words("."));
      add(new Part.Paragraph(spans));
    }

    void section(String label, List<? extends Part> content) {
      if (!content.isEmpty()) {
        add(new Part.Label(label));
        parts.addAll(content);
      }
    }

    void table(String label, List<String> header, List<Part.Row> rows) {
      section(label, rows.isEmpty() ? List.of() : List.of(Part.Table.of(header, rows)));
    }

    void list(String label, List<List<Part>> items) {
      section(label, items.isEmpty() ? List.of() : List.of(new Part.Items(false, items)));
    }

    void formerNames(List<String> names) {
      paragraph(Notices.ofFormerNames(names));
    }

    void examples(List<ExampleModel> examples) {
      section(examples.size() == 1 ? "Example" : "Examples", Examples.parts(examples));
    }

    Entry finish() {
      return new Entry(name, origin, declaration, summary, List.copyOf(parts), List.copyOf(terms));
    }
  }

  /** Returns the entry that defines a constraint's short name. */
  static Entry of(Wording.Term term) {
    List<Span> summary = Prose.summary(term.doc());
    List<Part> parts = new ArrayList<>(Prose.parts(term.doc()));
    if (!term.definition().isEmpty()) {
      summary = RuleLists.sentence(term.definition().spans());
      parts.add(0, new Part.Paragraph(summary));
    }
    return new Entry(
        term.name(),
        new Origin(term.declaration().canonicalName(), Optional.empty()),
        Optional.empty(),
        summary,
        List.copyOf(parts),
        List.of());
  }
}
