package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Makes the tables in which each use of a trait is a row. */
final class TraitTables {
  /** The column of the cases that an entry's own rows name. */
  private static final String FOR = "For";

  /**
   * One row.
   *
   * @param subject the case that it is about; empty if it is about the entry itself
   */
  private record Line(String subject, Map<String, Wording> cells) {}

  private final Set<String> elements = new LinkedHashSet<>();
  private final List<Line> lines = new ArrayList<>();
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
    tables.forEach((title, table) -> table.write(title, FOR, headings, entry));
  }

  /** Adds the tables of an enum's cases. */
  static void add(EnumModel model, Entry.Draft entry) {
    Map<String, TraitTables> tables = new LinkedHashMap<>();
    for (EnumModel.Case each : model.cases()) {
      each.traits().stream()
          .filter(trait -> trait.listing() instanceof TraitModel.Row)
          .forEach(trait -> tableOf(trait, tables).addRow(each.spelling(), trait));
    }
    tables.forEach((title, table) -> table.write(title, "Case", Map.of(), entry));
  }

  private static TraitTables tableOf(TraitModel trait, Map<String, TraitTables> tables) {
    return tables.computeIfAbsent(trait.table(), title -> new TraitTables());
  }

  private void addRow(String subject, TraitModel trait) {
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
    Line line = new Line(name, row);
    if (!trait.row().entrySet().containsAll(row.entrySet()) && !lines.contains(line)) {
      lines.add(line);
    }
  }

  private void write(
      String title, String subjectTitle, Map<String, Wording> headings, Entry.Draft entry) {
    if (lines.isEmpty()) {
      return;
    }
    List<List<Span>> header = new ArrayList<>(List.of(List.of(new Span.Words(subjectTitle))));
    for (String element : elements) {
      header.add(
          entry.say(
              headings.getOrDefault(columnKey(element), Wording.words(columnTitle(element)))));
    }
    List<Part> parts = new ArrayList<>();
    captions.forEach(each -> parts.add(new Part.Paragraph(RuleLists.sentence(entry.say(each)))));
    if (subjectTitle.equals(FOR) && lines.stream().anyMatch(line -> !line.subject().isEmpty())) {
      parts.add(
          Part.Paragraph.of(
              new Span.Words("A row for a name says what that name brings with it.")));
    }
    parts.add(
        Part.Table.of(new Part.Row(header), lines.stream().map(line -> row(line, entry)).toList()));
    entry.section(title, parts);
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
