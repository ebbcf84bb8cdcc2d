package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives the place of one declaration in its {@link Specification}, where no pattern fits. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Anchor {
  /** What follows the {@code #}, with the same placeholders; empty for the whole document. */
  String value();
}
