package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes the tables in which each use of a trait is a row. */
final class TraitTables {
  /**
   * One row.
   *
   * @param subject the case that it is about; empty if it is about the entry itself
   */
  private record Line(String subject, Map<String, Wording> cells) {}

  private final Set<String> elements = new LinkedHashSet<>();
  private final List<Line> lines = new ArrayList<>();

  /** The rows of the cases that {@link #lines} name. */
  private final Set<Line> named = new LinkedHashSet<>();

  private final Set<Wording> captions = new LinkedHashSet<>();

  private TraitTables() {}

  /** Adds the tables of an op, a type or an attribute. */
  static void add(List<TraitModel> traits, Entry.Draft entry) {
    Map<String, TraitTables> tables = new LinkedHashMap<>();
    List<TraitModel> rows =
        traits.stream().filter(trait -> trait.listing() instanceof TraitModel.Row).toList();
    rows.forEach(trait -> tableOf(trait, tables).addRow("", trait));
    rows.forEach(
        trait ->
            trait
                .rowsOfCases()
                .forEach((name, row) -> tableOf(trait, tables).addNews(name, row, trait)));
    Map<String, Wording> headings = new HashMap<>();
    for (TraitModel trait : traits) {
      if (trait.listing() instanceof TraitModel.Heading heading) {
        headings.merge(
            columnKey(heading.column()),
            heading.words(),
            (some, more) -> Wording.joined(", ", List.of(some, more)));
      }
    }
    tables.forEach((title, table) -> table.write(title, headings, entry));
  }

  /** Adds the tables of an enum's cases. */
  static void add(EnumModel model, Entry.Draft entry) {
    Map<String, TraitTables> tables = new LinkedHashMap<>();
    for (EnumModel.Case each : model.cases()) {
      each.traits().stream()
          .filter(trait -> trait.listing() instanceof TraitModel.Row)
          .forEach(trait -> tableOf(trait, tables).addRow(each.spelling(), trait));
    }
    tables.forEach((title, table) -> table.write(title, Map.of(), entry));
  }

  private static TraitTables tableOf(TraitModel trait, Map<String, TraitTables> tables) {
    return tables.computeIfAbsent(trait.table(), title -> new TraitTables());
  }

  private void addRow(String subject, TraitModel trait) {
    if (trait.shown().keySet().containsAll(elements) && trait.shown().size() > elements.size()) {
      // The trait that has all columns decides their order.
      elements.clear();
    }
    elements.addAll(trait.shown().keySet());
    if (trait.listing() instanceof TraitModel.Row row && !row.caption().isEmpty()) {
      captions.add(row.caption());
    }
    if (!trait.row().isEmpty()) {
      lines.add(new Line(subject, trait.row()));
    }
  }

  /** Adds the row of a case that a trait names, unless the trait says the same. */
  private void addNews(String name, Map<String, Wording> row, TraitModel trait) {
    if (!trait.row().entrySet().containsAll(row.entrySet())) {
      elements.addAll(row.keySet());
      named.add(new Line(name, row));
    }
  }

  private void write(String title, Map<String, Wording> headings, Entry.Draft entry) {
    if (lines.isEmpty()) {
      return;
    }
    List<Part> parts = new ArrayList<>();
    captions.forEach(each -> parts.add(new Part.Paragraph(RuleLists.sentence(entry.say(each)))));
    parts.add(table("Case", lines, headings, entry));
    if (!named.isEmpty()) {
      parts.add(Part.Paragraph.of(new Span.Words("Some of those names have a row of their own:")));
      parts.add(table("Name", named, headings, entry));
    }
    entry.section(title, parts);
  }

  private Part table(
      String subjects, Collection<Line> rows, Map<String, Wording> headings, Entry.Draft entry) {
    List<List<Span>> header = new ArrayList<>(List.of(List.of(new Span.Words(subjects))));
    for (String element : elements) {
      header.add(
          entry.say(
              headings.getOrDefault(columnKey(element), Wording.words(columnTitle(element)))));
    }
    return Part.Table.of(
        new Part.Row(header), rows.stream().map(line -> row(line, entry)).toList());
  }

  private Part.Row row(Line line, Entry.Draft entry) {
    List<List<Span>> cells = new ArrayList<>();
    cells.add(line.subject().isEmpty() ? List.of() : List.of(new Span.Code(line.subject())));
    elements.forEach(
        element -> cells.add(entry.say(line.cells().getOrDefault(element, Wording.NONE))));
    return new Part.Row(cells);
  }

  /** A trait may name the column of {@code indexType} by a constant {@code INDEX_TYPE}. */
  private static String columnKey(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  private static String columnTitle(String element) {
    String words = Names.snake(element).replace('_', ' ');
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
