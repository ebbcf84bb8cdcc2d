package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares results: {@code Value<T>}, {@code Optional<Value<T>>} or {@code List<Value<T>>}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Result {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";

  /** The name to print in place of a number: {@code alloc} gives {@code %alloc}. */
  String hint() default "";
}
