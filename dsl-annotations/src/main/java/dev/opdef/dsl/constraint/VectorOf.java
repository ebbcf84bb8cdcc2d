package dev.opdef.dsl.constraint;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a vector of some element types and ranks. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface VectorOf {
  /** What the element type may be; anything if empty. */
  Class<?>[] value() default {};

  /** The ranks allowed; any if empty. */
  int[] ranks() default {};
}
