package dev.opdef.dsl.constraint;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Accepts a shaped type of some ranks, whichever container the member's class names. It goes with
 * {@link HasElementType}, and a family may state one and leave the other to its ops.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface HasRank {
  /** The ranks allowed. */
  int[] value();
}
