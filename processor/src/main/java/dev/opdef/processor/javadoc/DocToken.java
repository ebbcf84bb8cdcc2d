package dev.opdef.processor.javadoc;

/** A piece of a doc comment. */
public sealed interface DocToken {
  /** Characters, with entities resolved. */
  record Text(String text) implements DocToken {}

  /**
   * The content of a code tag, or the name that a link tag refers to.
   *
   * @param javaType the declaration that it names, or "" if it is not known to name one
   */
  record Code(String text, String javaType) implements DocToken {
    Code(String text) {
      this(text, "");
    }
  }

  /** An HTML start tag, in lower case; {@code href} is "" unless it is a link. */
  record Open(String tag, String href) implements DocToken {}

  /** An HTML end tag, in lower case. */
  record Close(String tag) implements DocToken {}
}
