package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says whether the innermost {@code List} of an attribute is stored as a dense array, {@code
 * array<i64: 1, 2>}, or as an array of attributes, {@code [1, 2]}. Without it, only a list of
 * {@code Integer} or {@code Long} is dense.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Dense {
  /** Whether the list, of booleans or numbers, is dense. */
  boolean value() default true;
}
