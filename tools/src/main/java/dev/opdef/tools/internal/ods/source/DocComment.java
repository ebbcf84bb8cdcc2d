package dev.opdef.tools.internal.ods.source;

import dev.opdef.tools.internal.ods.source.MarkdownBlocks.Block;
import dev.opdef.tools.internal.ods.source.MarkdownBlocks.Code;
import dev.opdef.tools.internal.ods.source.MarkdownBlocks.Heading;
import dev.opdef.tools.internal.ods.source.MarkdownBlocks.Items;
import dev.opdef.tools.internal.ods.source.MarkdownBlocks.Paragraph;
import dev.opdef.tools.internal.ods.source.MarkdownBlocks.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes ODS's Markdown as Javadoc. */
final class DocComment {
  private static final String INDENT = "  ";
  private static final String CONTINUATION = "      ";

  private final int width;
  private final List<String> lines = new ArrayList<>();

  private DocComment(int width) {
    this.width = width;
  }

  /** Returns the lines of the comment, for a place that is {@code indent} blanks in. */
  static List<String> of(Doc doc, int indent) {
    DocComment comment = new DocComment(Lines.WIDTH - indent - " * ".length());
    // Some records have a whole description for a summary.
    List<String> summary = List.of(doc.summary().strip().split("\\n[ \\t\\r]*\\n", 2));
    comment.fill(InlineMarkdown.html(sentence(summary.get(0))));
    summary.stream().skip(1).map(MarkdownBlocks::of).flatMap(List::stream).forEach(comment::add);
    MarkdownBlocks.of(doc.description()).forEach(comment::add);
    if (!doc.notes().isEmpty()) {
      comment.add(new Paragraph("Not carried over from ODS:"));
      comment.add(new Items(false, doc.notes().stream().map(Note::text).toList()));
    }
    return comment.framed();
  }

  private static String sentence(String summary) {
    String text = summary.strip();
    return Character.toUpperCase(text.charAt(0))
        + text.substring(1)
        + (text.matches("(?s).*[.!?]") ? "" : ".");
  }

  private void add(Block block) {
    if (block instanceof Paragraph paragraph) {
      addParagraph("<p>", paragraph.text(), "");
    } else if (block instanceof Heading heading) {
      addParagraph("<h2>", heading.text(), "</h2>");
    } else if (block instanceof Code code) {
      addCode(code.text());
    } else if (block instanceof Items items) {
      addItems(items);
    } else if (block instanceof Table table) {
      addTable(table.rows());
    }
  }

  private void addParagraph(String opening, String markdown, String closing) {
    if (!markdown.isBlank()) {
      lines.add("");
      fill(opening + InlineMarkdown.html(markdown) + closing);
    }
  }

  private void addCode(String text) {
    if (text.isEmpty()) {
      return;
    }
    boolean asItIs = isLiteral(text);
    lines.add("");
    lines.add(asItIs ? "<pre>{@code" : "<pre>");
    (asItIs ? text : InlineMarkdown.escaped(text)).lines().forEach(lines::add);
    lines.add(asItIs ? "}</pre>" : "</pre>");
  }

  /** Returns whether a block of code can stand in a code tag and mean the same. */
  private static boolean isLiteral(String code) {
    int depth = 0;
    for (int c : code.chars().toArray()) {
      depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      if (depth < 0 || c == '\\' || c > '~' || (c < ' ' && c != '\n')) {
        return false;
      }
    }
    return depth == 0
        && !code.contains("*/")
        && code.lines().noneMatch(line -> line.strip().startsWith("@"));
  }

  private void addItems(Items list) {
    String tag = list.numbered() ? "ol" : "ul";
    lines.addAll(List.of("", "<" + tag + ">"));
    list.items().forEach(item -> addIndented("<li>" + InlineMarkdown.html(item)));
    lines.add("</" + tag + ">");
  }

  private void addTable(List<List<String>> rows) {
    // Doclint asks for a caption.
    lines.addAll(List.of("", "<table>", INDENT + "<caption></caption>"));
    for (int i = 0; i < rows.size(); i++) {
      String tag = i == 0 ? " <th>" : " <td>";
      addIndented(
          rows.get(i).stream()
              .map(cell -> tag + InlineMarkdown.html(cell))
              .collect(Collectors.joining("", "<tr>", "")));
    }
    lines.add("</table>");
  }

  private void addIndented(String html) {
    String indent = INDENT;
    for (String line : Lines.fill(words(html), width - CONTINUATION.length())) {
      lines.add(indent + line);
      indent = CONTINUATION;
    }
  }

  private void fill(String html) {
    lines.addAll(Lines.fill(words(html), width));
  }

  private static List<String> words(String html) {
    return List.of(html.split("(?<!\\{@code) "));
  }

  private List<String> framed() {
    if (lines.size() == 1 && lines.get(0).length() + "* */".length() <= width) {
      return List.of("/** " + lines.get(0) + " */");
    }
    List<String> framed = new ArrayList<>(List.of("/**"));
    lines.forEach(line -> framed.add((" * " + line).stripTrailing()));
    framed.add(" */");
    return framed;
  }
}
