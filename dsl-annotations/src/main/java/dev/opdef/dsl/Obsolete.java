package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the reference that the specification has deprecated a declaration, a member or a case.
 * Unlike {@link Deprecated}, it draws no warning in programs, which may well have to handle it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD})
public @interface Obsolete {
  /** Sentences that say since when, and what to use. Backticks mark code. */
  String value();
}
