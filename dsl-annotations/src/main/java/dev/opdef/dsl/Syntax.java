package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Replaces the generated parser and printer, for syntax that no {@link Format} can state. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Syntax {
  /**
   * A public class that implements {@code OpSyntax}, or {@code BodySyntax} for a type or attribute.
   */
  Class<?> value();
}
