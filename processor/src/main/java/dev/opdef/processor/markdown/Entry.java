package dev.opdef.processor.markdown;

import dev.opdef.ir.definition.WorkedExample;
import dev.opdef.ir.internal.reference.Origin;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.Declaration;
import dev.opdef.processor.model.ExampleModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.VerifierModel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the reference says about one op, type, attribute or enum.
 *
 * @param name its name as text spells it
 */
record Entry(String name, Declaration declaration, List<Part> parts) {
  Origin origin() {
    return new Origin(declaration.type().canonicalName(), declaration.specification());
  }

  /** An entry that is being put together, in the order that all entries share. */
  static final class Draft {
    private static final Pattern ELEMENT = Pattern.compile("(?:`[^`]*`|\"[^\"]*\"|\\S)++");
    private static final int WIDTH = 96;

    private final String name;
    private final Declaration declaration;
    private final List<Part> parts = new ArrayList<>();

    Draft(String name, Declaration declaration) {
      this.name = name;
      this.declaration = declaration;
      parts.addAll(Prose.parts(declaration.doc()));
      paragraph(Notices.of(declaration.deprecation()));
    }

    private void paragraph(List<Span> spans) {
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

    void items(String label, List<List<Span>> lines) {
      section(label, lines.isEmpty() ? List.of() : List.of(Part.Items.of(lines)));
    }

    void formerNames(List<String> names) {
      paragraph(Notices.ofFormerNames(names));
    }

    void examples() {
      List<ExampleModel> examples = declaration.examples();
      section(examples.size() == 1 ? "Example" : "Examples", listings(examples));
    }

    static List<Part> listings(List<ExampleModel> examples) {
      List<Part> content = new ArrayList<>();
      String shown = null;
      for (ExampleModel example : examples) {
        String text = textOf(example);
        if (!text.equals(shown)) {
          shown = text;
          content.add(new Part.Listing("mlir", text));
        }
        example.numbers().map(Draft::outcome).ifPresent(content::add);
      }
      return content;
    }

    private static String textOf(ExampleModel example) {
      String options = example.options().strip().replaceAll("\\s+", " ");
      String text = (options.isEmpty() ? "" : "// with " + options + "\n") + example.text();
      return example.becomes().isEmpty() ? text.stripTrailing() : change(text, example.becomes());
    }

    /** Returns the text of a listing that shows ops before and after. */
    static String change(String before, String after) {
      return before.stripTrailing() + "\n// becomes\n" + after.stripTrailing();
    }

    private static Part outcome(WorkedExample numbers) {
      List<Span> spans = new ArrayList<>();
      if (numbers.given().isEmpty()) {
        spans.add(new Span.Words("This "));
      } else {
        spans.add(new Span.Words("Given "));
        spans.addAll(values(numbers.given()));
        spans.add(new Span.Words(", this "));
      }
      if (numbers.isUndefined()) {
        spans.add(new Span.Words("is undefined"));
      } else {
        spans.add(new Span.Words("gives "));
        spans.addAll(values(numbers.gives()));
      }
      spans.add(new Span.Words("."));
      return new Part.Paragraph(spans);
    }

    private static List<Span> values(List<String> texts) {
      return Span.codes(texts.stream().map(text -> text.strip().replaceAll("\\s+", " ")).toList());
    }

    /** Shows a format after what starts the text. Hand-written syntax is left to the examples. */
    void syntax(String start, SyntaxModel syntax) {
      if (syntax instanceof SyntaxModel.Formatted format) {
        String text = "`" + start + "` " + format.source().text();
        section("Syntax", List.of(new Part.Listing("text", wrap(text))));
      } else {
        String note =
            syntax instanceof SyntaxModel.Generic
                ? "Only the generic form."
                : "Its own, as the examples show.";
        section("Syntax", List.of(Part.Paragraph.of(new Span.Words(note))));
      }
    }

    /** Breaks a format into lines, but not within a literal. */
    private static String wrap(String format) {
      StringBuilder lines = new StringBuilder();
      Matcher element = ELEMENT.matcher(format);
      while (element.find()) {
        int column = lines.length() - lines.lastIndexOf("\n");
        String gap = column + element.group().length() > WIDTH ? "\n    " : " ";
        lines.append(lines.isEmpty() ? "" : gap).append(element.group());
      }
      return lines.toString();
    }

    /** Lists what the documented {@code @Verify} methods check. */
    void rules(List<VerifierModel> verifiers) {
      items(
          "Rules",
          verifiers.stream()
              .map(VerifierModel::summary)
              .filter(summary -> !summary.isBlank())
              .distinct()
              .map(summary -> List.<Span>of(new Span.Words(summary)))
              .toList());
    }

    Entry finish() {
      return new Entry(name, declaration, List.copyOf(parts));
    }
  }
}
