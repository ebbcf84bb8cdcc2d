package dev.opdef.processor.javadoc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Splits the description in a doc comment into tokens. The compiler's own parser is out of reach:
 * ecj has none, and Gradle forbids it.
 */
public final class DocScanner {
  /** What is not one of these, such as {@code <4xf32>} or {@code <script>}, is text. */
  private static final Pattern TAG =
      Pattern.compile(
          "<(/?)(p|br|pre|code|tt|b|strong|i|em|var|sub|sup|a|ul|ol|li|dl|dt|dd|h[1-6]|blockquote"
              + "|table|caption|thead|tbody|tr|th|td)((?:\\s+[\\w-]+\\s*=\\s*"
              + "(?:\"[^\"]*\"|'[^']*'|[^\\s>]+))*)\\s*/?>",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern HREF = Pattern.compile("href\\s*=\\s*[\"']([^\"']*)[\"']");
  private static final Pattern BLOCK_TAG = Pattern.compile("\\n[ \\t]*@[a-zA-Z]");
  private static final Pattern EMPTY_LINE = Pattern.compile("\\n[ \\t]*\\n");
  private static final Pattern PARAGRAPH = Pattern.compile("p|pre|[uod]l|table|h[1-6]");
  private static final Pattern REFERENCE =
      Pattern.compile("\\s*([^\\s(]*(?:\\([^)]*\\))?)\\s*(.*)", Pattern.DOTALL);
  private static final Pattern INDEX_TERM = Pattern.compile("\\s*(?:\"([^\"]*)\"|(\\S*))");
  private static final String MENTION = "opdefMention";
  private static final int MAX_DEPTH = 32;

  /** How much of a description is wanted. */
  private enum Extent {
    SENTENCE,
    PARAGRAPH,
    ALL
  }

  private final String source;
  private final Extent extent;
  private final int depth;
  private final List<DocToken> tokens = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int position;
  private boolean preformatted;
  private boolean inCode;
  private boolean hasWords;
  private boolean complete;

  private DocScanner(String source, Extent extent, int depth) {
    this.source = source;
    this.extent = extent;
    this.depth = depth;
  }

  private static DocScanner scanned(String doc, Extent extent) {
    return new DocScanner("\n" + doc.replace("\r\n", "\n").replace('\r', '\n'), extent, 0)
        .scanAll();
  }

  /** Returns the tokens of all that stands before the first block tag. */
  public static List<DocToken> scan(String doc) {
    return List.copyOf(scanned(doc, Extent.ALL).tokens);
  }

  /** Returns the tokens of the first sentence, or of a summary or return tag in its place. */
  public static List<DocToken> scanSummary(String doc) {
    return List.copyOf(scanned(doc, Extent.SENTENCE).tokens);
  }

  /** Returns the summary as one line of plain text. */
  public static String summary(String doc) {
    return plain(scanSummary(doc));
  }

  /** Returns the first paragraph as one line of plain text. */
  public static String firstParagraph(String doc) {
    return plain(scanned(doc, Extent.PARAGRAPH).tokens);
  }

  /** Returns a tag that is scanned as {@code name} in code, which stands for a declaration. */
  public static String mention(String javaType, String name) {
    return "{@" + MENTION + " " + javaType + " " + name + "}";
  }

  /** Returns a comment without its block tags. */
  public static String description(String doc) {
    DocScanner scanner = scanned(doc, Extent.ALL);
    return scanner.source.substring(0, scanner.position).strip();
  }

  private static String plain(List<DocToken> tokens) {
    StringBuilder plain = new StringBuilder();
    for (DocToken token : tokens) {
      if (token instanceof DocToken.Text words) {
        plain.append(words.text());
      } else if (token instanceof DocToken.Code code) {
        plain.append(code.text());
      } else if (token instanceof DocToken.Open open) {
        plain.append(
            switch (open.tag()) {
              case "sup" -> "^";
              case "br", "li", "td", "th" -> " ";
              default -> "";
            });
      }
    }
    return plain.toString().strip().replaceAll("\\s+", " ");
  }

  private DocScanner scanAll() {
    while (position < source.length() && !complete) {
      char next = source.charAt(position);
      if (next == '\n' && !preformatted && endsAtLineBreak()) {
        break;
      }
      boolean special =
          switch (next) {
            case '<' -> htmlTag();
            case '{' -> inlineTag();
            case '&' -> entity();
            default -> false;
          };
      if (!special) {
        append(String.valueOf(next));
        position++;
        complete = extent == Extent.SENTENCE && endsSentence(next);
      }
    }
    endText();
    return this;
  }

  private boolean endsAtLineBreak() {
    return at(BLOCK_TAG).isPresent()
        || (extent == Extent.SENTENCE && hasWords && at(EMPTY_LINE).isPresent());
  }

  /** As in javadoc, a full stop that is in code, in a tag or an entity ends nothing. */
  private boolean endsSentence(char last) {
    return ".!?".indexOf(last) >= 0
        && !preformatted
        && !inCode
        && position < source.length()
        && Character.isWhitespace(source.charAt(position));
  }

  private Optional<Matcher> at(Pattern pattern) {
    return Optional.of(pattern.matcher(source).region(position, source.length()))
        .filter(Matcher::lookingAt);
  }

  private boolean htmlTag() {
    Matcher tag = at(TAG).orElse(null);
    if (tag == null) {
      return false;
    }
    String name = tag.group(2).toLowerCase(Locale.ROOT);
    boolean opens = tag.group(1).isEmpty();
    if (opens && hasWords && extent != Extent.ALL && PARAGRAPH.matcher(name).matches()) {
      complete = true;
      return true;
    }
    Matcher href = HREF.matcher(tag.group(3));
    // The root of the Javadoc is nowhere near the reference, so a link from there is left as text.
    boolean linked = href.find() && !href.group(1).contains("{@docRoot}");
    String target = linked ? Parser.unescapeEntities(href.group(1), /* inAttribute= */ true) : "";
    add(opens ? new DocToken.Open(name, target) : new DocToken.Close(name));
    if (name.equals("pre")) {
      preformatted = opens;
    } else if (name.equals("code") || name.equals("tt")) {
      inCode = opens;
    }
    position = tag.end();
    return true;
  }

  private boolean inlineTag() {
    InlineTag tag = depth < MAX_DEPTH ? InlineTag.at(source, position).orElse(null) : null;
    if (tag == null) {
      return false;
    }
    String content = tag.content();
    switch (tag.name()) {
      case "code", "systemProperty" -> add(new DocToken.Code(content));
      case "link", "linkplain", "value" -> reference(content);
      case MENTION -> {
        int space = content.indexOf(' ');
        add(
            new DocToken.Code(
                content.substring(space + 1), content.substring(0, Math.max(space, 0))));
      }
      case "snippet" -> snippet(content);
      case "summary" -> summaryTag(content);
      case "return" -> {
        String returned = content.strip();
        summaryTag("Returns " + returned + (returned.matches("(?s).*[.!?]") ? "" : "."));
      }
      case "index" -> indexTerm(content);
      default -> append(content);
    }
    position = tag.end();
    return true;
  }

  private void snippet(String content) {
    complete = hasWords && extent != Extent.ALL;
    if (!complete) {
      add(new DocToken.Open("pre", ""));
      add(new DocToken.Code(content.substring(content.indexOf(':') + 1)));
      add(new DocToken.Close("pre"));
    }
  }

  private void summaryTag(String content) {
    complete = !hasWords && extent == Extent.SENTENCE;
    nested(content);
  }

  /** What follows the term describes it in the index alone. */
  private void indexTerm(String content) {
    Matcher term = INDEX_TERM.matcher(content);
    if (term.lookingAt()) {
      append(term.group(term.group(1) != null ? 1 : 2));
    }
  }

  private void reference(String content) {
    Matcher parts = REFERENCE.matcher(content);
    if (parts.matches() && !parts.group(2).isBlank()) {
      nested(parts.group(2));
    } else {
      String unqualified = content.strip().replaceFirst("^(#|([a-z]\\w*\\.)+(?=[A-Z]))", "");
      add(new DocToken.Code(unqualified.replace('#', '.')));
    }
  }

  private void nested(String content) {
    new DocScanner(content, Extent.ALL, depth + 1).scanAll().tokens.forEach(this::add);
  }

  private boolean entity() {
    Optional<Entity> entity = Entity.at(source, position);
    entity.ifPresent(
        found -> {
          append(found.text());
          position = found.end();
        });
    return entity.isPresent();
  }

  private void append(String characters) {
    text.append(characters);
    hasWords |= !characters.isBlank();
  }

  private void add(DocToken token) {
    if (token instanceof DocToken.Text words) {
      append(words.text());
    } else {
      endText();
      tokens.add(token);
      hasWords |= token instanceof DocToken.Code;
    }
  }

  private void endText() {
    if (!text.isEmpty()) {
      tokens.add(new DocToken.Text(text.toString()));
      text.setLength(0);
    }
  }
}
