package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a default method that checks what no trait can, after constraints and traits have held. It
 * takes {@code Diagnostics}; one that also takes {@code Symbols} runs once all symbols are known.
 * Its Javadoc states the rule in the reference.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Verify {
  /** Whether it runs after the ops in the regions have been verified. */
  boolean afterRegions() default false;
}
