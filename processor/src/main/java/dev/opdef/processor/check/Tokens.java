package dev.opdef.processor.check;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Regular expressions for what the generated parser looks for, and for what runs together. */
final class Tokens {
  static final String NOTHING = "(?!)";
  static final String KEYWORD = "[A-Za-z_]";
  static final String NUMBER = "\\d|-(?!>)";
  static final String TYPE_KEYWORD =
      "[su]?i\\d+|index|none|bf16|tf32|f(16|32|64|80|128)|f[468]E\\dM\\d\\w*"
          + "|tensor|vector|memref|tuple|complex";
  static final String ATTRIBUTE_KEYWORD =
      "true|false|unit|array|dense|dense_resource|sparse|loc|affine_map|affine_set|strided|distinct";
  static final String TYPE = "[(!]|" + whole(TYPE_KEYWORD);
  static final String ATTRIBUTE =
      "[\"@\\[#{]|" + NUMBER + "|" + whole(ATTRIBUTE_KEYWORD) + "|" + TYPE;

  private static final Pattern ENDS_IN_NAME = Pattern.compile("([%^!#])[\\w$.-]*$");
  private static final Pattern ENDS_IN_KEYWORD = Pattern.compile("(^|[^\\w$.])[A-Za-z_][\\w$.]*$");

  private Tokens() {}

  /** Matches one literal of a format. */
  static String literal(String text) {
    if (isKeyword(text)) {
      return whole(Pattern.quote(text));
    }
    return text.equals("-") ? "-(?!>)" : Pattern.quote(text);
  }

  /** Matches any of some literals. */
  static String anyLiteral(Collection<String> texts) {
    return texts.isEmpty()
        ? NOTHING
        : texts.stream().map(Tokens::literal).collect(Collectors.joining("|"));
  }

  static boolean isKeyword(String text) {
    return text.matches("[A-Za-z_][\\w$.]*");
  }

  private static String whole(String keywords) {
    return "(" + keywords + ")(?![\\w$.])";
  }

  /** Matches what would become part of the last token of {@code text}, if no space came between. */
  static String fusingWith(String text) {
    Matcher name = ENDS_IN_NAME.matcher(text);
    if (name.find()) {
      return switch (name.group(1)) {
        case "%" -> "[\\w$.#-]";
        case "^" -> "[\\w$.-]";
        default -> "[\\w$.<-]";
      };
    }
    if (ENDS_IN_KEYWORD.matcher(text).find()) {
      return "[\\w$.]";
    }
    if (text.matches("-?\\d+")) {
      return text.equals("0") ? "[\\d.]|x\\p{XDigit}" : "[\\d.]";
    }
    if (text.matches("-?\\d.*\\d")) {
      return "[\\p{XDigit}.]";
    }
    return text.equals("-") ? ">" : NOTHING;
  }
}
