package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists a method's Javadoc in the reference entry of each op that has the method, as that of a
 * {@link Verify} or {@link Infer} method is. Each paragraph, and each item of a list, is one rule.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Stated {
  /** The title of the list. */
  String value() default "Rules";

  /** Whether the marked method is a hook, so that only what its overrides say is listed. */
  boolean overridesOnly() default false;
}
