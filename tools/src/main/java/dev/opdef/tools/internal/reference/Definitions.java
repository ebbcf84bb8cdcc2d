package dev.opdef.tools.internal.reference;

import dev.opdef.ir.internal.reference.Kind;
import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Defines the short names of constraints within an entry, since a terminal has no links. */
public final class Definitions {
  private Definitions() {}

  /** Returns an entry's parts, followed by the chapter's definitions of what they mention. */
  public static List<Part> addedTo(List<Part> parts, Chapter chapter) {
    Set<String> mentioned =
        parts.stream()
            .flatMap(Definitions::spans)
            .filter(Span.Mention.class::isInstance)
            .map(span -> ((Span.Mention) span).javaType())
            .collect(Collectors.toSet());
    List<List<Span>> lines =
        chapter.pages().stream()
            .filter(page -> page.kind() == Kind.CONSTRAINT)
            .flatMap(page -> page.entries().stream())
            .filter(entry -> mentioned.contains(entry.origin().javaType()))
            .map(Definitions::line)
            .toList();
    List<Part> all = new ArrayList<>(parts);
    if (!lines.isEmpty()) {
      all.add(new Part.Label("Constraints named above"));
      all.add(Part.Items.of(lines));
    }
    return all;
  }

  private static List<Span> line(Chapter.Entry constraint) {
    List<Span> line = new ArrayList<>(List.of(new Span.Words(constraint.name() + ": ")));
    line.addAll(constraint.summary());
    return line;
  }

  private static Stream<Span> spans(Part part) {
    if (part instanceof Part.Paragraph paragraph) {
      return paragraph.content().stream();
    } else if (part instanceof Part.Items list) {
      return list.items().stream().flatMap(List::stream).flatMap(Definitions::spans);
    } else if (part instanceof Part.Table table) {
      return table.rows().stream().flatMap(row -> row.cells().stream()).flatMap(List::stream);
    }
    return Stream.empty();
  }
}
