package dev.opdef.dsl;

import java.lang.annotation.Annotation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Adds a constraint to inherited members, so that one family serves ops of different types. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Where.Repeated.class)
public @interface Where {
  /** The members to constrain; all operands and results if empty. */
  String[] members() default {};

  /** The constraint, which may be left out if an element type or a rank is given. */
  Class<? extends Annotation> is() default Annotation.class;

  /** What their element type may be, as {@link dev.opdef.dsl.constraint.HasElementType} says it. */
  Class<?>[] elementType() default {};

  /** The ranks allowed, as {@link dev.opdef.dsl.constraint.HasRank} says them. */
  int[] rank() default {};

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    Where[] value();
  }
}
