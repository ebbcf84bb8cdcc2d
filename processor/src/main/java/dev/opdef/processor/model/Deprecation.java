package dev.opdef.processor.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;

/**
 * That a declaration, a member or a case is deprecated.
 *
 * @param since the version that did it, or ""
 * @param doc the Javadoc that follows its {@code deprecated} tag, or ""
 */
public record Deprecation(boolean forRemoval, String since, String doc) {
  private static final Pattern TAG = Pattern.compile("^[ \\t]*@deprecated\\b", Pattern.MULTILINE);

  /** Returns what the annotation on an element, or the tag in its Javadoc, says. */
  public static Optional<Deprecation> of(Element element, String doc) {
    Deprecated annotation = element.getAnnotation(Deprecated.class);
    Matcher tag = TAG.matcher(doc);
    boolean tagged = tag.find();
    if (annotation == null && !tagged) {
      return Optional.empty();
    }
    return Optional.of(
        new Deprecation(
            isForRemoval(element),
            annotation == null ? "" : annotation.since(),
            tagged ? doc.substring(tag.end()).strip() : ""));
  }

  /** Returns whether an element is meant to go in a later version. */
  public static boolean isForRemoval(Element element) {
    Deprecated annotation = element.getAnnotation(Deprecated.class);
    return annotation != null && annotation.forRemoval();
  }
}
