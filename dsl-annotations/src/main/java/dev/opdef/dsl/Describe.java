package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives an inherited member other words than its family's, in the reference and in the Javadoc of
 * generated code. The most specific description counts, be it this or a comment on the member.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Describe.Repeated.class)
public @interface Describe {
  /** The member's name, as formats and traits spell it. */
  String member();

  /** What it is here: plain text, with code between backticks. */
  String as();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    Describe[] value();
  }
}
