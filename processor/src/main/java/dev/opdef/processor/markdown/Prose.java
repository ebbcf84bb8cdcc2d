package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.PlainText;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.javadoc.DocToken;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a doc comment into the parts of an entry. Tags that are never closed do no harm. */
final class Prose {
  /** A dollar sign that is followed by a letter or digit starts a variable or a price. */
  private static final Pattern FORMULA =
      Pattern.compile("\\$\\$([^$]+)\\$\\$|\\$(?=\\S)([^$]+)(?<=\\S)\\$(?!\\w)");

  private static final Pattern BLOCK =
      Pattern.compile("p|pre|[uod]l|li|dt|dd|h[1-6]|blockquote|table|caption|thead|tbody|t[rhd]");

  private static final int MAX_DEPTH = 32;

  private final Deque<DocToken> tokens;
  private int depth;

  private Prose(List<DocToken> tokens) {
    this.tokens = new ArrayDeque<>(tokens);
  }

  static List<Part> parts(String doc) {
    return new Prose(DocScanner.scan(doc)).partsUntil(Set.of());
  }

  /** Returns a doc comment as one line, for a table's cell. */
  static List<Span> line(String doc) {
    return flatten(parts(doc));
  }

  /** Returns the first sentence of a doc comment. */
  static List<Span> summary(String doc) {
    return flatten(new Prose(DocScanner.scanSummary(doc)).partsUntil(Set.of()));
  }

  private static List<Span> flatten(List<Part> parts) {
    List<Span> spans = new ArrayList<>();
    for (Part part : parts) {
      if (!spans.isEmpty()) {
        spans.add(new Span.Words(" "));
      }
      if (part instanceof Part.Paragraph paragraph) {
        spans.addAll(paragraph.content());
      } else if (part instanceof Part.Label label) {
        spans.add(new Span.Words(label.text()));
      } else if (part instanceof Part.Listing listing) {
        spans.add(new Span.Code(listing.text()));
      } else if (part instanceof Part.Items list) {
        spans.addAll(flatten(list.items().stream().flatMap(List::stream).toList()));
      } else {
        Stream<List<Span>> cells =
            ((Part.Table) part).rows().stream().flatMap(row -> row.cells().stream());
        spans.addAll(flatten(cells.<Part>map(Part.Paragraph::new).toList()));
      }
    }
    return spans;
  }

  /** Reads parts up to a tag that {@code ends} has, in which an end tag starts with a slash. */
  private List<Part> partsUntil(Set<String> ends) {
    List<Part> parts = new ArrayList<>();
    depth++;
    while (!tokens.isEmpty() && !ends.contains(nextTag())) {
      if (!atBlockTag()) {
        List<Span> content = spansUntil("");
        if (!PlainText.line(content).isEmpty()) {
          parts.add(new Part.Paragraph(content));
        }
      } else if (tokens.pop() instanceof DocToken.Open open && depth < MAX_DEPTH) {
        switch (open.tag()) {
          case "pre" -> parts.add(listing(unindent(textUntil("/pre"))));
          case "ul", "ol" -> parts.add(items(open.tag()));
          case "table" -> table(parts);
          case "h1", "h2", "h3", "h4", "h5", "h6" ->
              parts.add(new Part.Label(PlainText.line(spansUntil(""))));
          default -> {}
        }
      }
    }
    depth--;
    return parts;
  }

  private static Part listing(String text) {
    return new Part.Listing(text.startsWith("import ") ? "java" : "text", text);
  }

  private Part items(String tag) {
    List<List<Part>> items = new ArrayList<>();
    do {
      List<Part> item = partsUntil(Set.of("li", "/" + tag));
      if (!item.isEmpty()) {
        items.add(item);
      }
    } while (accept("li"));
    accept("/" + tag);
    return new Part.Items(tag.equals("ol"), items);
  }

  private void table(List<Part> parts) {
    Set<String> ends = Set.of("tr", "th", "td", "/table");
    parts.addAll(partsUntil(ends));
    List<Part.Row> rows = new ArrayList<>();
    do {
      List<List<Span>> cells = new ArrayList<>();
      List<Part> stray = partsUntil(ends);
      if (!stray.isEmpty()) {
        cells.add(flatten(stray));
      }
      while (accept("th") || accept("td")) {
        cells.add(flatten(partsUntil(ends)));
      }
      if (!cells.isEmpty()) {
        rows.add(new Part.Row(cells));
      }
    } while (accept("tr"));
    accept("/table");
    if (!rows.isEmpty()) {
      parts.add(new Part.Table(rows));
    }
  }

  private List<Span> spansUntil(String end) {
    List<Span> spans = new ArrayList<>();
    depth++;
    while (!tokens.isEmpty() && !atBlockTag() && (end.isEmpty() || !accept(end))) {
      DocToken token = tokens.pop();
      if (token instanceof DocToken.Text text) {
        addText(text.text(), spans);
      } else if (token instanceof DocToken.Code code) {
        Span name = new Span.Code(code.text());
        spans.add(code.javaType().isEmpty() ? name : new Span.Mention(code.javaType(), name));
      } else if (token instanceof DocToken.Open open && depth < MAX_DEPTH) {
        spans.add(tagged(open));
      }
    }
    depth--;
    return spans;
  }

  private Span tagged(DocToken.Open open) {
    String end = "/" + open.tag();
    return switch (open.tag()) {
      case "br" -> new Span.Words(" ");
      case "code", "tt" -> new Span.Code(textUntil(end));
      case "a" -> new Span.Link(open.href(), spansUntil(end));
      case "b", "strong" -> new Span.Styled("b", spansUntil(end));
      case "sub", "sup" -> new Span.Styled(open.tag(), spansUntil(end));
      default -> new Span.Styled("i", spansUntil(end));
    };
  }

  private static void addText(String text, List<Span> spans) {
    Matcher formula = FORMULA.matcher(text);
    int done = 0;
    while (formula.find()) {
      spans.add(new Span.Words(text.substring(done, formula.start())));
      spans.add(new Span.Formula(formula.group(formula.group(1) != null ? 1 : 2).strip()));
      done = formula.end();
    }
    spans.add(new Span.Words(text.substring(done)));
  }

  private String textUntil(String end) {
    StringBuilder text = new StringBuilder();
    while (!tokens.isEmpty() && !accept(end)) {
      DocToken token = tokens.pop();
      if (token instanceof DocToken.Text words) {
        text.append(words.text());
      } else if (token instanceof DocToken.Code code) {
        text.append(code.text());
      }
    }
    return text.toString();
  }

  private static String unindent(String text) {
    return text.replaceFirst("^\\s*\\n", "").stripTrailing().stripIndent();
  }

  private String nextTag() {
    if (tokens.peek() instanceof DocToken.Open open) {
      return open.tag();
    }
    return tokens.peek() instanceof DocToken.Close close ? "/" + close.tag() : "";
  }

  private boolean atBlockTag() {
    return BLOCK.matcher(nextTag().replace("/", "")).matches();
  }

  private boolean accept(String tag) {
    boolean found = nextTag().equals(tag);
    if (found) {
      tokens.pop();
    }
    return found;
  }
}
