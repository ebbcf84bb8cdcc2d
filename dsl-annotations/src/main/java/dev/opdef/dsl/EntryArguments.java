package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a default method that returns the {@code List<Type>} of arguments that the builder gives a
 * region. It may take an {@code int}: the place of the region in its member's list.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface EntryArguments {
  /** The regions. */
  String[] value();
}
