package dev.opdef.dsl.constraint;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Accepts a shaped type of some element types, whichever container the member's class names. It
 * goes with {@link HasRank}, and a family may state one and leave the other to its ops.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
public @interface HasElementType {
  /** What the element type may be: constraint annotations, or classes of types. */
  Class<?>[] value();
}
