package dev.opdef.ir.internal.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A block of an entry. */
public sealed interface Part {
  record Paragraph(List<Span> content) implements Part {
    public static Paragraph of(Span... content) {
      return new Paragraph(List.of(content));
    }
  }

  /** The title of what follows. It is no heading, so that only entries have anchors. */
  record Label(String text) implements Part {}

  record Listing(String language, String text) implements Part {}

  record Items(boolean numbered, List<List<Part>> items) implements Part {
    public static Items of(List<List<Span>> lines) {
      return new Items(
          false, lines.stream().map(line -> List.<Part>of(new Paragraph(line))).toList());
    }
  }

  /** Rows of cells, of which the first is the header. */
  record Table(List<Row> rows) implements Part {
    /** Returns a table without the columns that are empty in every row. */
    public static Table of(List<String> header, List<Row> body) {
      return of(
          new Row(header.stream().map(title -> List.<Span>of(new Span.Words(title))).toList()),
          body);
    }

    /** As {@link #of(List, List)}, for a header that is more than words. */
    public static Table of(Row header, List<Row> body) {
      List<Row> rows = new ArrayList<>(body);
      rows.add(0, header);
      List<Integer> kept =
          IntStream.range(0, header.cells().size())
              .filter(column -> body.stream().anyMatch(row -> !row.cell(column).isEmpty()))
              .boxed()
              .toList();
      return new Table(
          rows.stream().map(row -> new Row(kept.stream().map(row::cell).toList())).toList());
    }

    public int width() {
      return rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    }
  }

  /** One row of a table. */
  record Row(List<List<Span>> cells) {
    public List<Span> cell(int column) {
      return column < cells.size() ? cells.get(column) : List.of();
    }
  }
}
