package dev.opdef.processor.javadoc;

import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One inline tag in a doc comment.
 *
 * @param content what follows its name and one space
 * @param end the position after its closing brace
 */
public record InlineTag(String name, String content, int end) {
  private static final Pattern START = Pattern.compile("\\{@(\\w+)[ \\t]?");
  private static final Set<String> VERBATIM = Set.of("code", "literal", "snippet");

  /** Returns the tag that starts at a position, if one does and is closed. */
  static Optional<InlineTag> at(String doc, int position) {
    Matcher start = START.matcher(doc).region(position, doc.length());
    if (!start.lookingAt()) {
      return Optional.empty();
    }
    int depth = 1;
    for (int i = start.end(); i < doc.length(); i++) {
      if (doc.charAt(i) == '{') {
        depth++;
      } else if (doc.charAt(i) == '}' && --depth == 0) {
        return Optional.of(new InlineTag(start.group(1), doc.substring(start.end(), i), i + 1));
      }
    }
    return Optional.empty();
  }

  /** Replaces each tag of one name, unless it stands in code, by what its content is mapped to. */
  public static String replaceAll(String doc, String name, UnaryOperator<String> replacement) {
    StringBuilder result = new StringBuilder();
    int done = 0;
    int start = doc.indexOf("{@");
    while (start >= 0) {
      InlineTag tag = at(doc, start).orElse(null);
      if (tag != null && tag.name.equals(name)) {
        result.append(doc, done, start).append(replacement.apply(tag.content.strip()));
        done = tag.end;
      }
      boolean verbatim = tag != null && VERBATIM.contains(tag.name);
      start = doc.indexOf("{@", tag != null && verbatim ? tag.end : Math.max(done, start + 1));
    }
    return result.append(doc, done, doc.length()).toString();
  }
}
