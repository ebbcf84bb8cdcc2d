package dev.opdef.tools.internal.site;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Colours listings, and links the ops, types and attributes in them to their entries. */
final class Highlighter {
  /** What a pattern without groups of its own matches gets the CSS class {@code style}. */
  private record Token(String style, String pattern) {}

  private record Language(List<Token> tokens, Pattern any) {
    static Language of(Token... tokens) {
      List<Token> all = List.of(tokens);
      String any = all.stream().map(Token::pattern).collect(Collectors.joining(")|(", "(", ")"));
      // Other words are passed over whole, so that nothing is found within them.
      return new Language(all, Pattern.compile(any + "|\\w++"));
    }
  }

  private static final Token COMMENT = new Token("comment", "//.*");
  private static final Token STRING = new Token("string", "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?");
  private static final Pattern DIALECT_NAME =
      Pattern.compile("[!#]?\\b\\w++(?:\\.[A-Za-z_]\\w*+)++");

  private static final Language MLIR =
      Language.of(
          COMMENT,
          STRING,
          new Token("value", "[%^@][\\w$]++(?:[.-]\\w++)*+"),
          new Token(
              "number",
              "(?:0x\\p{XDigit}++|\\d++(?:\\.\\d*+(?:[eE][-+]?\\d++)?)?|true|false)(?!\\w)"),
          new Token("type", "(?=[!#])" + DIALECT_NAME.pattern()),
          new Token("name", DIALECT_NAME.pattern()),
          new Token(
              "type", "(?:[su]?i\\d++|[bt]?f\\d\\w*+|index|tensor|vector|memref|complex|tuple)\\b"),
          new Token("type", "(?:(?:\\d++|\\?|\\*)x)++\\w*+"));

  private static final Language JAVA =
      Language.of(
          COMMENT,
          STRING,
          new Token("value", "(?:import|public|static|class|new|return|throws|var|for|if)\\b"),
          new Token("number", "\\d[\\w.]*+"),
          new Token("name", "[a-z]\\w*+(?=\\()"),
          new Token("type", "[A-Z]\\w*+|(?:boolean|byte|int|long|float|double|void)\\b"));

  private final Function<String, Optional<String>> links;

  Highlighter(Function<String, Optional<String>> links) {
    this.links = links;
  }

  String html(String language, String code) {
    if (language.equals("java")) {
      return html(JAVA, code);
    }
    return language.equals("mlir") || namesAnEntry(code) ? html(MLIR, code) : Html.escape(code);
  }

  /** Tells a syntax, or IR in a doc comment, from a formula. */
  private boolean namesAnEntry(String code) {
    return DIALECT_NAME
        .matcher(code)
        .results()
        .anyMatch(name -> links.apply(name.group()).isPresent());
  }

  private String html(Language language, String code) {
    StringBuilder html = new StringBuilder();
    int done = 0;
    for (Matcher found = language.any().matcher(code); found.find(); ) {
      for (int i = 0; i < language.tokens().size(); i++) {
        if (found.start(i + 1) >= 0) {
          html.append(Html.escape(code.substring(done, found.start())));
          html.append(styled(language.tokens().get(i), found.group()));
          done = found.end();
        }
      }
    }
    return html + Html.escape(code.substring(done));
  }

  private String styled(Token token, String text) {
    String span = "<span class=\"" + token.style() + "\">" + Html.escape(text) + "</span>";
    // The generic form quotes an op's name.
    return linked(text.replace("\"", ""), span);
  }

  /** Returns {@code html} as a link, if {@code name} is an entry's and no mere word. */
  String linked(String name, String html) {
    return name.contains(".") || name.startsWith("--")
        ? links.apply(name).map(path -> Html.link(path, html)).orElse(html)
        : html;
  }
}
