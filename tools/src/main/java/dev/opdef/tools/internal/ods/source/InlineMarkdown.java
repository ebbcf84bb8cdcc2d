package dev.opdef.tools.internal.ods.source;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the Markdown within a paragraph as Javadoc's HTML. What is no markup stays text. */
final class InlineMarkdown {
  /** Emphasis and links are taken for such only up to this length, which bounds the search. */
  private static final String SHORT = "{1,300}";

  /** What stands between two marks. Stars and lines within a word or a formula are no marks. */
  private static final String MARKED =
      "(?<![\\w*])%1$s(?![\\s*_])(.%2$s?)(?<![\\s*_\\\\])%1$s(?![\\w*])";

  /** What any markup starts with. */
  private static final Pattern START = Pattern.compile("[`\\\\!\\[<*_]");

  private enum Markup {
    CODE("(?<!`)(?:``(?!`)(.+?)``|`([^`]++)`)(?!`)"),
    ESCAPE("\\\\([*_`#|\\[\\]<>])"),
    LINK(
        "(?<![\\w\\]])!?\\[((?:[^\\[\\]]|\\[[^\\[\\]]*+])"
            + SHORT
            + ")] ?\\(((?:[^\\s()]|\\([^\\s()]*+\\))"
            + SHORT
            + ")\\)"),
    ADDRESS("<(https?://[^\\s<>]++)>"),
    SUBSCRIPT("<sub>(." + SHORT + "?)</sub>"),
    SUPERSCRIPT("<sup>(." + SHORT + "?)</sup>"),
    STRONG(MARKED.formatted("\\*\\*", SHORT)),
    EMPHASIS(MARKED.formatted("\\*", SHORT) + "|" + MARKED.formatted("_", SHORT));

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final Pattern pattern;

    Markup(String regex) {
      pattern = Pattern.compile(regex);
    }
  }

  /**
   * Code that a code tag can hold whatever the line breaks: nothing in it opens or ends anything.
   */
  private static final Pattern PLAIN_CODE = Pattern.compile("[ -~&&[^{}@\\\\*]]+");

  private static final Pattern WEB_ADDRESS = Pattern.compile("https?://[\\w./:#?&=%~+,()-]+");

  private InlineMarkdown() {}

  static String html(String markdown) {
    String text = markdown.strip().replaceAll("\\s+", " ");
    StringBuilder html = new StringBuilder();
    int copied = 0;
    Matcher start = START.matcher(text);
    for (int from = 0; start.find(from); from = Math.max(start.end(), copied)) {
      for (Markup markup : Markup.values()) {
        Matcher found =
            markup
                .pattern
                .matcher(text)
                .useTransparentBounds(true)
                .region(start.start(), text.length());
        if (found.lookingAt()
            && (markup == Markup.CODE || markup == Markup.ESCAPE || !cutsCode(found))) {
          html.append(escaped(text.substring(copied, found.start()))).append(html(markup, found));
          copied = found.end();
          break;
        }
      }
    }
    return html.append(escaped(text.substring(copied))).toString().replace("*/", "*&#47;");
  }

  private static boolean cutsCode(MatchResult found) {
    return found.group().chars().filter(c -> c == '`').count() % 2 != 0;
  }

  private static String html(Markup markup, MatchResult found) {
    String content = found.group(1) != null ? found.group(1) : found.group(2);
    return switch (markup) {
      case CODE -> code(content);
      case ESCAPE -> escaped(content);
      case LINK -> link(html(content), found.group(2));
      case ADDRESS -> link(escaped(content), content);
      case SUBSCRIPT -> "<sub>" + html(content) + "</sub>";
      case SUPERSCRIPT -> "<sup>" + html(content) + "</sup>";
      case STRONG -> "<b>" + html(content) + "</b>";
      case EMPHASIS -> "<i>" + html(content) + "</i>";
    };
  }

  /**
   * A link within the dialect's own site would lead nowhere from here, and leaves only its words.
   */
  private static String link(String words, String target) {
    return WEB_ADDRESS.matcher(target).matches() && !words.contains("<a ")
        ? "<a href=\"" + escaped(target) + "\">" + words + "</a>"
        : words;
  }

  private static String code(String text) {
    return PLAIN_CODE.matcher(text).matches()
        ? "{@code " + text + "}"
        : "<code>" + escaped(text) + "</code>";
  }

  /** Returns HTML that shows a text as it is, and cannot end a comment. */
  static String escaped(String text) {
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
}
