package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the {@link Retired} forms of an op. On a family it speaks for the heirs in the family's
 * dialect and module.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Formerly {
  /**
   * The forms. Those with a {@link Retired#name} are applied first; then a family's, and then these
   * in order, each to what the others have left.
   */
  Class<? extends Record>[] value();
}
