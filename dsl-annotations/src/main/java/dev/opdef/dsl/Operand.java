package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares operands: {@code Value<T>}, {@code Optional<Value<T>>} or {@code List<Value<T>>}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Operand {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";
}
