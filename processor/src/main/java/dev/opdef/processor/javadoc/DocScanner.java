package dev.opdef.processor.javadoc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
  private static final Pattern INLINE_TAG = Pattern.compile("\\{@(\\w+)[ \\t]?");
  private static final Pattern BLOCK_TAG = Pattern.compile("\\n[ \\t]*@[a-zA-Z]");
  private static final Pattern REFERENCE =
      Pattern.compile("\\s*([^\\s(]*(?:\\([^)]*\\))?)\\s*(.*)", Pattern.DOTALL);
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#([0-9]{1,6})|#[xX]([0-9a-fA-F]{1,5})|([a-zA-Z]+));");
  private static final Map<String, Integer> NAMED_ENTITIES =
      Map.ofEntries(
          Map.entry("lt", 0x3c),
          Map.entry("gt", 0x3e),
          Map.entry("amp", 0x26),
          Map.entry("quot", 0x22),
          Map.entry("apos", 0x27),
          Map.entry("commat", 0x40),
          Map.entry("lbrace", 0x7b),
          Map.entry("rbrace", 0x7d),
          Map.entry("nbsp", 0xa0),
          Map.entry("deg", 0xb0),
          Map.entry("plusmn", 0xb1),
          Map.entry("middot", 0xb7),
          Map.entry("times", 0xd7),
          Map.entry("divide", 0xf7),
          Map.entry("pi", 0x3c0),
          Map.entry("ndash", 0x2013),
          Map.entry("mdash", 0x2014),
          Map.entry("hellip", 0x2026),
          Map.entry("rarr", 0x2192),
          Map.entry("minus", 0x2212),
          Map.entry("infin", 0x221e),
          Map.entry("ne", 0x2260),
          Map.entry("le", 0x2264),
          Map.entry("ge", 0x2265));

  private final String source;
  private final List<DocToken> tokens = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int position;
  private boolean preformatted;

  private DocScanner(String source) {
    this.source = source;
  }

  /** Returns the tokens of all that stands before the first block tag. */
  public static List<DocToken> scan(String doc) {
    DocScanner scanner = new DocScanner("\n" + doc.replace("\r\n", "\n").replace('\r', '\n'));
    scanner.scanAll();
    return List.copyOf(scanner.tokens);
  }

  /** Returns the first paragraph as one line of plain text. */
  public static String firstParagraph(String doc) {
    StringBuilder plain = new StringBuilder();
    for (DocToken token : scan(doc)) {
      if (token instanceof DocToken.Text words) {
        plain.append(words.text());
      } else if (token instanceof DocToken.Code code) {
        plain.append(code.text());
      } else if (token instanceof DocToken.Open open
          && open.tag().matches("p|pre|[uod]l|table|h[1-6]")
          && !plain.toString().isBlank()) {
        break;
      } else if (token instanceof DocToken.Open open && open.tag().equals("sup")) {
        plain.append('^');
      }
    }
    return plain.toString().strip().replaceAll("\\s+", " ");
  }

  private void scanAll() {
    while (position < source.length()) {
      char next = source.charAt(position);
      if (next == '\n' && !preformatted && at(BLOCK_TAG).isPresent()) {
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
        text.append(next);
        position++;
      }
    }
    endText();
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
    Matcher href = HREF.matcher(tag.group(3));
    String target = href.find() ? href.group(1).replace("&amp;", "&") : "";
    add(opens ? new DocToken.Open(name, target) : new DocToken.Close(name));
    if (name.equals("pre")) {
      preformatted = opens;
    }
    position = tag.end();
    return true;
  }

  private boolean inlineTag() {
    Matcher tag = at(INLINE_TAG).orElse(null);
    int end = tag == null ? -1 : closingBrace(tag.end());
    if (tag == null || end < 0) {
      return false;
    }
    String content = source.substring(tag.end(), end);
    switch (tag.group(1)) {
      case "code" -> add(new DocToken.Code(content));
      case "link", "linkplain", "value" -> reference(content);
      case "snippet" -> {
        add(new DocToken.Open("pre", ""));
        add(new DocToken.Code(content.substring(content.indexOf(':') + 1)));
        add(new DocToken.Close("pre"));
      }
      case "summary", "return" -> nested(content);
      default -> text.append(content);
    }
    position = end + 1;
    return true;
  }

  private int closingBrace(int from) {
    int depth = 1;
    for (int i = from; i < source.length(); i++) {
      if (source.charAt(i) == '{') {
        depth++;
      } else if (source.charAt(i) == '}' && --depth == 0) {
        return i;
      }
    }
    return -1;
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
    DocScanner inner = new DocScanner(content);
    inner.scanAll();
    inner.tokens.forEach(this::add);
  }

  private boolean entity() {
    Matcher entity = at(ENTITY).orElse(null);
    if (entity == null) {
      return false;
    }
    if (entity.group(1) != null) {
      text.appendCodePoint(Integer.parseInt(entity.group(1)));
    } else if (entity.group(2) != null) {
      text.appendCodePoint(Integer.parseInt(entity.group(2), 16));
    } else if (NAMED_ENTITIES.containsKey(entity.group(3))) {
      text.appendCodePoint(NAMED_ENTITIES.get(entity.group(3)));
    } else {
      return false;
    }
    position = entity.end();
    return true;
  }

  private void add(DocToken token) {
    endText();
    tokens.add(token);
  }

  private void endText() {
    if (!text.isEmpty()) {
      tokens.add(new DocToken.Text(text.toString()));
      text.setLength(0);
    }
  }
}
