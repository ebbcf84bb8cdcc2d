package dev.opdef.tools.internal.ods.source;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The code of constants. */
public final class Literals {
  private Literals() {}

  public static String string(String text) {
    StringBuilder code = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        code.append('\\').append(c);
      } else if (c < ' ') {
        code.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else if (c > '~') {
        code.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        code.append(c);
      }
    }
    return code.append('"').toString();
  }

  public static String number(long value) {
    return value == (int) value ? Long.toString(value) : value + "L";
  }

  /** Returns an annotation's array, which needs no braces around one element. */
  public static String array(Stream<String> elements) {
    List<String> all = elements.toList();
    return all.size() == 1 ? all.get(0) : "{" + String.join(", ", all) + "}";
  }

  public static String strings(List<String> texts) {
    return array(texts.stream().map(Literals::string));
  }
}
