package dev.opdef.processor.read;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads doc comments the same way under every compiler. */
final class DocComments {
  private static final Pattern SUMMARY_END = Pattern.compile("(?<=[.!?])\\s|\\n\\s*(\\n|<p>|@)|^@");
  private static final Pattern INLINE_TAG =
      Pattern.compile("\\{@\\w+\\s+#?((?:[^{}]|\\{[^{}]*})*)}");

  private DocComments() {}

  /** Returns the comment without the space that some compilers leave at the start of each line. */
  static String normalize(@Nullable String comment) {
    if (comment == null) {
      return "";
    }
    List<String> lines = comment.strip().lines().map(String::stripTrailing).toList();
    boolean indented =
        lines.stream().skip(1).allMatch(line -> line.isEmpty() || line.startsWith(" "));
    String text = String.join("\n", lines);
    return indented ? text.replace("\n ", "\n") : text;
  }

  /** Returns the first sentence as plain text. */
  static String summary(String doc) {
    String sentence = SUMMARY_END.split(doc, 2)[0].replaceAll("\\s+", " ");
    return INLINE_TAG.matcher(sentence).replaceAll("$1").strip();
  }
}
