package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares successors: {@code Block}, or {@code List<Block>} as the last. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Successor {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";
}
