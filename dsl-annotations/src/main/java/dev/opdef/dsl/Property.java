package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Writes an {@link Attr} as MLIR writes a native property: a boolean, a number, a string, an enum,
 * a set of flags, or a {@code List} or {@code Optional} of those.
 *
 * <p>The generic form always shows it: an enum as its number, an {@code Optional} as an array of
 * one value or none, and a {@link Unit} that is off as {@code false}. A format spells it or has
 * {@code prop-dict}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Property {
  /** A word after which a format writes an enum in angle brackets: {@code overflow<nsw, nuw>}. */
  String keyword() default "";

  /**
   * Whether the generic form shows an enum that has a name as its number, and not as its attribute.
   * Both are read either way.
   */
  boolean numbered() default true;
}
