package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.EnumModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.TraitModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes the tables in which each use of a trait is a row. */
final class TraitTables {
  /**
   * One row.
   *
   * @param subject the case that it is about; empty if it is about the entry itself
   */
  private record Line(String subject, Map<String, List<String>> cells) {}

  private final Set<String> elements = new LinkedHashSet<>();
  private final List<Line> lines = new ArrayList<>();

  private TraitTables() {}

  /** Adds the tables of an op, a type or an attribute. */
  static void add(List<TraitModel> traits, Entry.Draft entry) {
    Map<String, TraitTables> tables = new LinkedHashMap<>();
    for (TraitModel trait : traits) {
      if (!trait.table().isEmpty()) {
        tableOf(trait, tables).addRow("", trait);
      }
    }
    traits.forEach(
        trait ->
            trait
                .rowsOfCases()
                .forEach((name, row) -> tableOf(trait, tables).addNews(name, row, trait)));
    tables.forEach((title, table) -> table.write(title, "For", entry));
  }

  /** Adds the tables of an enum's cases. */
  static void add(EnumModel model, Entry.Draft entry) {
    Map<String, TraitTables> tables = new LinkedHashMap<>();
    for (EnumModel.Case each : model.cases()) {
      each.traits().forEach(trait -> tableOf(trait, tables).addRow(each.spelling(), trait));
    }
    tables.forEach((title, table) -> table.write(title, "Case", entry));
  }

  private static TraitTables tableOf(TraitModel trait, Map<String, TraitTables> tables) {
    return tables.computeIfAbsent(trait.table(), title -> new TraitTables());
  }

  private void addRow(String subject, TraitModel trait) {
    elements.addAll(trait.shown().keySet());
    if (!trait.row().isEmpty()) {
      lines.add(new Line(subject, trait.row()));
    }
  }

  /** Adds the row of a case that a trait names, unless the trait says the same. */
  private void addNews(String name, Map<String, List<String>> row, TraitModel trait) {
    Line line = new Line(name, row);
    if (!trait.row().entrySet().containsAll(row.entrySet()) && !lines.contains(line)) {
      lines.add(line);
    }
  }

  private void write(String title, String subjectTitle, Entry.Draft entry) {
    List<String> header =
        Stream.concat(Stream.of(subjectTitle), elements.stream().map(TraitTables::columnTitle))
            .toList();
    entry.table(title, header, lines.stream().map(this::row).toList());
  }

  private Part.Row row(Line line) {
    Stream<List<String>> values =
        elements.stream().map(element -> line.cells().getOrDefault(element, List.of()));
    return new Part.Row(
        Stream.concat(Stream.of(List.of(line.subject())), values).map(TraitTables::cell).toList());
  }

  /** A phrase is no code. A flag that is off stays blank, so that a table may lose its column. */
  private static List<Span> cell(List<String> values) {
    if (values.size() == 1 && values.get(0).contains(" ")) {
      return Span.withCode(values.get(0));
    }
    return values.equals(List.of("true"))
        ? List.of(new Span.Words("yes"))
        : Span.codes(
            values.stream().filter(value -> !value.isEmpty() && !value.equals("false")).toList());
  }

  private static String columnTitle(String element) {
    String words = Names.snake(element).replace('_', ' ');
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
