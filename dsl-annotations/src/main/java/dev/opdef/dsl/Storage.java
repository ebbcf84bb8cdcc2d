package dev.opdef.dsl;

import dev.opdef.dsl.constraint.Constraint;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Stores an attribute or parameter in a way of the dialect's own.
 *
 * <p>The class implements {@code AttributeKind} or {@code ParameterKind}, and carries a {@link
 * Constraint} that describes what it stores.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface Storage {
  /** A public class with a public constructor that takes nothing. */
  Class<?> value();

  /** The tokens that its text can start with, for the format check; any attribute's if empty. */
  String[] startsWith() default {};
}
