package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives the words by which the reference shows an enum's constant where a trait names it. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Called {
  /** The words, in which backticks mark code: {@code "`MAX_RANK` (6 at level 8K)"}. */
  String value();
}
