package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares operands: {@code Value<T>}, {@code Optional<Value<T>>}, {@code List<Value<T>>} or, for
 * operands in groups, {@code List<List<Value<T>>>}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Operand {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";

  /**
   * The attribute that keeps the size of each group; by default the name and {@code _segments}. It
   * is added by itself, and is no member.
   */
  String groupSizes() default "";
}
