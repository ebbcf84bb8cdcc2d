package dev.opdef.dsl.rewrite;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says how far a rule may change a float, where the dialect's specification leaves room. The rule
 * is tested within those bounds, and the reference states them. Any other rule must keep each bit,
 * but for those of a NaN.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Inexact {
  /** By how many units in the last place a result may change. */
  int ulps() default 0;

  /** Whether a zero may change its sign. */
  boolean signOfZero() default false;

  /** Whether anything may happen if an input or a result is infinite or NaN. */
  boolean nonFinite() default false;
}
