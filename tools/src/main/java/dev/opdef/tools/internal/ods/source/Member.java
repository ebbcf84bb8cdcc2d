package dev.opdef.tools.internal.ods.source;

import java.util.List;
import java.util.stream.Stream;

/**
 * An accessor of an op, a type or an attribute.
 *
 * @param name the name in formats and traits
 * @param annotations first the one that gives its role
 * @param summary Markdown, or ""
 */
public record Member(
    String name, List<Use> annotations, String javaType, String method, String summary) {
  /** Returns the annotation that makes it an operand, a result and so on. */
  public JavaClass role() {
    return annotations.get(0).type();
  }

  public Member with(List<Use> more) {
    return new Member(
        name,
        Stream.concat(annotations.stream(), more.stream()).toList(),
        javaType,
        method,
        summary);
  }
}
