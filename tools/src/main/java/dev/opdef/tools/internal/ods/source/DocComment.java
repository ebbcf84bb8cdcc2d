package dev.opdef.tools.internal.ods.source;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes ODS's Markdown as Javadoc. Paragraphs, lists and code carry over; the rest stays text. */
final class DocComment {
  private static final Pattern BULLET = Pattern.compile("^\\s*[-*]\\s+");
  private static final Pattern SPAN = Pattern.compile("`([^`]+)`|[^`]+|`");

  /**
   * Code that a code tag can hold whatever the line breaks: nothing in it opens or ends anything.
   */
  private static final Pattern PLAIN_CODE = Pattern.compile("[ -~&&[^{}@\\\\*]]+");

  private final int width;
  private final List<String> lines = new ArrayList<>();
  private final List<String> paragraph = new ArrayList<>();
  private final List<String> items = new ArrayList<>();

  private DocComment(int width) {
    this.width = width;
  }

  /** Returns the lines of the comment, for a place that is {@code indent} blanks in. */
  static List<String> of(Doc doc, int indent) {
    DocComment comment = new DocComment(Lines.WIDTH - indent - " * ".length());
    comment.fill(inline(sentence(doc.summary())));
    comment.addDescription(doc.description());
    if (!doc.notes().isEmpty()) {
      comment.paragraph.add("Not carried over from ODS:");
      comment.endBlock();
      doc.notes().forEach(note -> comment.items.add(note.text()));
      comment.endBlock();
    }
    return comment.framed();
  }

  private static String sentence(String summary) {
    String text = summary.strip();
    return Character.toUpperCase(text.charAt(0))
        + text.substring(1)
        + (text.matches("(?s).*[.!?]") ? "" : ".");
  }

  private void addDescription(String markdown) {
    for (Iterator<String> source = markdown.lines().iterator(); source.hasNext(); ) {
      String line = source.next();
      Matcher bullet = BULLET.matcher(line);
      if (line.strip().matches("```[^`]*")) {
        endBlock();
        addCode(source);
      } else if (line.isBlank()) {
        endBlock();
      } else if (bullet.find()) {
        items.add(line.substring(bullet.end()));
      } else if (!items.isEmpty()) {
        items.add(items.remove(items.size() - 1) + " " + line);
      } else {
        paragraph.add(line.replaceFirst("^\\s*#+\\s", ""));
      }
    }
    endBlock();
  }

  private void addCode(Iterator<String> source) {
    List<String> code = new ArrayList<>();
    while (source.hasNext()) {
      String line = source.next();
      if (line.strip().startsWith("```")) {
        break;
      }
      code.add(line);
    }
    String text = String.join("\n", code).stripIndent().stripTrailing();
    if (text.isEmpty()) {
      return;
    }
    boolean asItIs = isLiteral(text);
    lines.add("");
    lines.add(asItIs ? "<pre>{@code" : "<pre>");
    (asItIs ? text : escaped(text)).lines().forEach(lines::add);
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

  private void endBlock() {
    String text = inline(String.join(" ", paragraph));
    if (!text.isEmpty()) {
      lines.add("");
      fill("<p>" + text);
    }
    if (!items.isEmpty()) {
      lines.addAll(List.of("", "<ul>"));
      for (String item : items) {
        String indent = "  ";
        for (String line : Lines.fill(words("<li>" + inline(item)), width - "      ".length())) {
          lines.add(indent + line);
          indent = "      ";
        }
      }
      lines.add("</ul>");
    }
    paragraph.clear();
    items.clear();
  }

  private void fill(String html) {
    lines.addAll(Lines.fill(words(html), width));
  }

  private static List<String> words(String html) {
    return List.of(html.split("(?<!\\{@code) "));
  }

  private static String inline(String markdown) {
    return SPAN.matcher(markdown.strip().replaceAll("\\s+", " "))
        .replaceAll(
            span ->
                Matcher.quoteReplacement(
                    span.group(1) == null ? escaped(span.group()) : code(span.group(1))));
  }

  private static String code(String text) {
    return PLAIN_CODE.matcher(text).matches()
        ? "{@code " + text + "}"
        : "<code>" + escaped(text) + "</code>";
  }

  private static String escaped(String text) {
    StringBuilder html = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      switch (c) {
        case '&' -> html.append("&amp;");
        case '<' -> html.append("&lt;");
        case '>' -> html.append("&gt;");
        case '\n' -> html.append('\n');
        default -> {
          boolean special = c == '@' || c == '\\' || c > '~';
          html.append(
              Character.isISOControl(c) ? " " : special ? "&#" + c + ";" : Character.toString(c));
        }
      }
    }
    return html.toString().replace("*/", "*&#47;");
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
