package dev.opdef.dsl.constraint;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.function.Supplier;

/**
 * Accepts the one type that a supplier gives, such as a dialect's, which a format then need not
 * spell.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface BuiltBy {
  /**
   * A public {@code Supplier<Type>} with a constructor that takes nothing. A {@link Constraint} on
   * it says what to call the type.
   */
  Class<? extends Supplier<?>> value();
}
