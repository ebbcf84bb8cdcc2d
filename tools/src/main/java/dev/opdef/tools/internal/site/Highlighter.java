package dev.opdef.tools.internal.site;

import java.util.List;
import java.util.Map;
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
  private static final Token VALUE = new Token("value", "[%^@][\\w$.-]++");
  private static final Token DIALECT_NAME = new Token("name", "[!#]?[A-Za-z_]\\w*+(?:\\.\\w++)++");

  private static final Map<String, Language> LANGUAGES =
      Map.of(
          "mlir",
          Language.of(
              COMMENT,
              STRING,
              VALUE,
              DIALECT_NAME,
              new Token(
                  "type",
                  "(?:[su]?i\\d++|[bt]?f\\d\\w*+|index|tensor|vector|memref|complex|tuple)\\b"
                      + "|(?:(?:\\d++|\\?|\\*)x(?!\\p{XDigit}++\\b(?!>)))++\\w*+"),
              new Token("number", "-?\\d[\\w.]*+|(?:true|false)\\b")),
          "syntax",
          Language.of(COMMENT, STRING, VALUE, DIALECT_NAME),
          "java",
          Language.of(
              COMMENT,
              STRING,
              new Token("name", "[a-z]\\w*+(?=\\()"),
              new Token("type", "[A-Z]\\w*+|(?:boolean|byte|int|long|float|double|void)\\b")));

  private final Function<String, Optional<String>> links;

  Highlighter(Function<String, Optional<String>> links) {
    this.links = links;
  }

  String html(String languageName, String code) {
    Language language = LANGUAGES.get(languageName);
    if (language == null) {
      return Html.escape(code);
    }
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
    return text.contains(".")
        ? links.apply(text.replace("\"", "")).map(path -> Html.link(path, span)).orElse(span)
        : span;
  }
}
