package dev.opdef.processor.javadoc;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Entities;

/**
 * One character reference of HTML in a doc comment.
 *
 * @param text the characters that it stands for
 * @param end the position after its semicolon
 */
record Entity(String text, int end) {
  private static final Pattern FORM =
      Pattern.compile("&(?:#0*([0-9]{1,7})|#[xX]0*(\\p{XDigit}{1,6})|(\\p{Alnum}+));");

  /** Returns the reference at a position, unless it has no known name or no showable character. */
  static Optional<Entity> at(String doc, int position) {
    Matcher found = FORM.matcher(doc).region(position, doc.length());
    if (!found.lookingAt()) {
      return Optional.empty();
    }
    String text;
    if (found.group(1) != null) {
      text = character(Integer.parseInt(found.group(1)));
    } else if (found.group(2) != null) {
      text = character(Integer.parseInt(found.group(2), 16));
    } else {
      text = Entities.getByName(found.group(3));
    }
    return text.isEmpty() ? Optional.empty() : Optional.of(new Entity(text, found.end()));
  }

  private static String character(int codePoint) {
    boolean showable =
        Character.isValidCodePoint(codePoint)
            && Character.getType(codePoint) != Character.SURROGATE
            && (!Character.isISOControl(codePoint) || codePoint == '\t' || codePoint == '\n');
    return showable ? Character.toString(codePoint) : "";
  }
}
