package dev.opdef.ir.internal.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Renders parts as the Markdown that GitHub shows, escaping all that would be markup. */
public final class Markdown {
  private static final Pattern ENTITY = Pattern.compile("&(?=#?\\w+;)");

  /** An underscore within a word is no markup, and neither is a lone bracket or ampersand. */
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*\\[\\]<~$]|" + ENTITY + "|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])");

  private static final Pattern BLOCK_START = Pattern.compile("^(\\d+(?=[.)](?: |$))|(?=[#>+=-]))");
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final Pattern SAFE_URL = Pattern.compile("(?i)(https?://|mailto:).+|[^:]+");

  private final Function<String, Optional<String>> links;

  /** Makes a renderer for a page from which {@code links} gives the way to each entry. */
  public Markdown(Function<String, Optional<String>> links) {
    this.links = links;
  }

  /** Returns the parts with a blank line between them, and no newline at the end. */
  public String parts(List<Part> parts) {
    return parts.stream().map(this::part).collect(Collectors.joining("\n\n"));
  }

  private String part(Part part) {
    if (part instanceof Part.Paragraph paragraph) {
      return BLOCK_START.matcher(line(paragraph.content())).replaceFirst("$1\\\\");
    } else if (part instanceof Part.Label label) {
      return "**" + escape(label.text()) + "**";
    } else if (part instanceof Part.Listing listing) {
      String fence = fence(listing.text(), 3);
      return fence + listing.language() + "\n" + listing.text() + "\n" + fence;
    } else if (part instanceof Part.Items list) {
      return PlainText.items(list, this::parts);
    }
    return table((Part.Table) part);
  }

  private String table(Part.Table table) {
    int width = table.width();
    List<String> lines = new ArrayList<>();
    for (Part.Row row : table.rows()) {
      lines.add(
          IntStream.range(0, width)
              .mapToObj(column -> inCell(line(row.cell(column))))
              .collect(Collectors.joining(" | ", "| ", " |")));
    }
    lines.add(1, "|" + "---|".repeat(width));
    return String.join("\n", lines);
  }

  /** Returns a line of Markdown as a table's cell, which a bar would end even within code. */
  public static String inCell(String line) {
    return line.replace("|", "\\|");
  }

  /** Returns the spans on one line. */
  public String line(List<Span> spans) {
    return PlainText.oneLine(spans(spans));
  }

  private String spans(List<Span> spans) {
    StringBuilder line = new StringBuilder();
    for (Span span : spans) {
      String next = span(span);
      String seam = line.substring(Math.max(line.length() - 1, 0)) + next;
      if (!line.isEmpty() && (seam.startsWith("``") || seam.startsWith("!["))) {
        line.append("<!---->");
      }
      line.append(next);
    }
    return line.toString();
  }

  private String span(Span span) {
    if (span instanceof Span.Words words) {
      return escape(words.text());
    } else if (span instanceof Span.Code code) {
      return code(code.text());
    } else if (span instanceof Span.Formula formula) {
      return "$" + code(formula.tex()) + "$";
    } else if (span instanceof Span.Styled styled) {
      return "<" + styled.tag() + ">" + spans(styled.content()) + "</" + styled.tag() + ">";
    } else if (span instanceof Span.Link link) {
      return link(spans(link.content()), link.url());
    }
    Span.Mention mention = (Span.Mention) span;
    return link(span(mention.content()), links.apply(mention.javaType()).orElse(""));
  }

  private static String link(String text, String url) {
    if (!SAFE_URL.matcher(url).matches()) {
      return text;
    }
    StringBuilder target = new StringBuilder();
    for (int i = 0; i < url.length(); i++) {
      char next = url.charAt(i);
      boolean ends = next <= ' ' || "()<>\"\\|`".indexOf(next) >= 0;
      target.append(ends ? String.format(Locale.ROOT, "%%%02X", (int) next) : next);
    }
    return "[" + text + "](" + ENTITY.matcher(target).replaceAll("&amp;") + ")";
  }

  public static String escape(String text) {
    return MARKUP.matcher(text).replaceAll("\\\\$0");
  }

  public static String code(String text) {
    String line = PlainText.oneLine(text);
    String fence = fence(line, 1);
    String padding = line.contains("`") ? " " : "";
    return line.isEmpty() ? "" : fence + padding + line + padding + fence;
  }

  private static String fence(String content, int least) {
    int longest =
        BACKTICKS.matcher(content).results().mapToInt(run -> run.group().length()).max().orElse(0);
    return "`".repeat(Math.max(least, longest + 1));
  }
}
