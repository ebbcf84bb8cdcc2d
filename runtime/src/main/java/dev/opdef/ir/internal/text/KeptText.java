package dev.opdef.ir.internal.text;

import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.spi.AbstractParameterized;
import dev.opdef.ir.text.Verbatim;
import java.util.regex.Pattern;

/** What is known of the text of a type or an attribute whose syntax is not declared. */
public final class KeptText {
  private KeptText() {}

  /** Returns whether a declared type or attribute has such text as its body. */
  public static boolean isKeptBy(Object value) {
    if (!(value instanceof AbstractParameterized declared)) {
      return false;
    }
    for (Parameter<?> parameter : AbstractParameterized.definitionOf(declared).parameters()) {
      if (parameter.kind() instanceof Verbatim.Kind) {
        return true;
      }
    }
    return false;
  }

  /** Returns a text without the white space that means nothing. */
  public static String withoutSpace(String text) {
    String dense = Patterns.IGNORED_SPACE.matcher(text).replaceAll("$1$2");
    return Patterns.DIMENSIONS
        .matcher(dense)
        .replaceAll(found -> found.group(1) == null ? "$0" : found.group(1).replaceAll("\\s", ""));
  }

  /** They are compiled only once some text is kept. */
  private static final class Patterns {
    /** A string, or white space that does not stand between two words. */
    static final Pattern IGNORED_SPACE =
        Pattern.compile(
            "(\"(?:[^\"\\\\]|\\\\.)*+\")|(?<![\\w$.])\\s++|\\s++(?![\\w$.])|(\\s)\\s*+");

    /** A string, or sizes with an {@code x} after each, which are not words: {@code 2 x ? x }. */
    static final Pattern DIMENSIONS =
        Pattern.compile(
            "\"(?:[^\"\\\\]|\\\\.)*+\"|((?:(?<![\\w$.])\\d++|[?*\\]])\\s?x\\s?(?:\\d++\\s?x\\s?)*+)");
  }
}
