package dev.opdef.dsl;

import java.lang.annotation.Annotation;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists rules in the reference entry of a declaration, or of each heir of a family. It checks
 * nothing. It suits a constant that stands beside code which several declarations share.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Obeys.Repeated.class)
public @interface Obeys {
  /**
   * A paragraph for each rule, in which backticks mark code. An indented paragraph is a listing,
   * which belongs to the rule before it.
   */
  String value();

  /** The title of the list. */
  String section() default "Rules";

  /** The traits whose rules the text includes, and which the entry therefore does not list. */
  Class<? extends Annotation>[] covers() default {};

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
    Obeys[] value();
  }
}
