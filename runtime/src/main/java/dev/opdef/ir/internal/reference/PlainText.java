package dev.opdef.ir.internal.reference;

import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Renders parts for a terminal. */
public final class PlainText {
  private static final int WIDTH = 100;
  private static final String INDENT = "  ";
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cc}]+");

  private PlainText() {}

  /** Returns the parts, with all that follows a label indented below it. */
  public static String parts(List<Part> parts) {
    StringBuilder text = new StringBuilder();
    String separator = "";
    String indent = "";
    for (Part part : parts) {
      boolean label = part instanceof Part.Label;
      text.append(separator).append(label ? part(part) : indented(part(part), indent, indent));
      separator = label ? "\n" : "\n\n";
      indent = label ? INDENT : indent;
    }
    return text.toString();
  }

  private static String part(Part part) {
    if (part instanceof Part.Paragraph paragraph) {
      return wrap(line(paragraph.content()), WIDTH - 2 * INDENT.length());
    } else if (part instanceof Part.Label label) {
      return label.text();
    } else if (part instanceof Part.Listing listing) {
      return listing.text();
    } else if (part instanceof Part.Items list) {
      return items(list, PlainText::parts);
    }
    return table((Part.Table) part);
  }

  /** Returns a list, which looks the same in Markdown. */
  static String items(Part.Items list, Function<List<Part>, String> renderer) {
    StringJoiner lines = new StringJoiner("\n");
    for (int i = 0; i < list.items().size(); i++) {
      String mark = list.numbered() ? (i + 1) + ". " : "- ";
      lines.add(indented(renderer.apply(list.items().get(i)), mark, " ".repeat(mark.length())));
    }
    return lines.toString();
  }

  private static String indented(String text, String first, String others) {
    return first + text.replaceAll("\n(?=[^\n])", "\n" + others);
  }

  /** Narrows the widest column until all fit, and wraps the cells that are then too long. */
  private static String table(Part.Table table) {
    int[] widths = new int[table.width()];
    int[] least = new int[widths.length];
    for (Part.Row row : table.rows()) {
      for (int column = 0; column < widths.length; column++) {
        String cell = line(row.cell(column));
        widths[column] = Math.max(widths[column], cell.length());
        for (String word : cell.split(" ", -1)) {
          least[column] = Math.max(least[column], word.length());
        }
      }
    }
    for (int over = IntStream.of(widths).sum() + 2 * widths.length - WIDTH; over > 0; over--) {
      IntStream.range(0, widths.length)
          .filter(column -> widths[column] > least[column])
          .boxed()
          .max(Comparator.comparingInt(column -> widths[column]))
          .ifPresent(column -> widths[column]--);
    }
    return table.rows().stream().map(row -> row(row, widths)).collect(Collectors.joining("\n"));
  }

  private static String row(Part.Row row, int[] widths) {
    List<List<String>> cells =
        IntStream.range(0, widths.length)
            .mapToObj(column -> wrap(line(row.cell(column)), widths[column]).lines().toList())
            .toList();
    StringJoiner lines = new StringJoiner("\n");
    int height = cells.stream().mapToInt(List::size).max().orElse(0);
    for (int i = 0; i < height; i++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String piece = i < cells.get(column).size() ? cells.get(column).get(i) : "";
        line.append(piece).append(" ".repeat(widths[column] + 2 - piece.length()));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines.toString();
  }

  private static String wrap(String line, int width) {
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (String word : line.split(" ", -1)) {
      if (text.length() > lineStart && text.length() - lineStart + word.length() >= width) {
        lineStart = text.append('\n').length();
      } else if (!text.isEmpty()) {
        text.append(' ');
      }
      text.append(word);
    }
    return text.toString();
  }

  /** Returns the spans on one line, without markup. */
  public static String line(List<Span> spans) {
    return oneLine(spans(spans));
  }

  public static String oneLine(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  private static String spans(List<Span> spans) {
    return spans.stream().map(PlainText::span).collect(Collectors.joining());
  }

  private static String span(Span span) {
    if (span instanceof Span.Words words) {
      return words.text();
    } else if (span instanceof Span.Code code) {
      return code.text();
    } else if (span instanceof Span.Formula formula) {
      return "$" + formula.tex() + "$";
    } else if (span instanceof Span.Styled styled) {
      String content = spans(styled.content());
      String grouped = content.matches("\\w+") ? content : "(" + content + ")";
      return switch (styled.tag()) {
        case "sup" -> "^" + grouped;
        case "sub" -> "_" + grouped;
        default -> content;
      };
    } else if (span instanceof Span.Link link) {
      return spans(link.content()) + (link.url().isEmpty() ? "" : " <" + link.url() + ">");
    }
    return span(((Span.Mention) span).content());
  }
}
