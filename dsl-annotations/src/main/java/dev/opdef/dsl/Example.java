package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows the declaration in use. Examples stand in the reference, and {@code opdef check-examples}
 * runs them. An op's line is enough: the checker supplies its free values and its parent.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(Example.Repeated.class)
public @interface Example {
  /** MLIR text. */
  String value();

  /** A sentence that the reference puts before it, in which backticks mark code. */
  String caption() default "";

  /**
   * The values that a worked example starts from: one for each value that the text does not define,
   * in the order of first use, or for each argument of the function that ends the text. They need
   * no types: {@code "-3"}, {@code "0.5"}, {@code "true"}, {@code "nan"}, {@code "[[1, 2], [3,
   * 4]]"}. A static shape also takes one number for all elements, or a flat list.
   */
  String[] given() default {};

  /**
   * Makes an op's example a worked one: the results of its last op or function, or just {@code
   * "undefined"}. A float must agree to the digits that are written, and to at least four.
   */
  String[] gives() default {};

  /**
   * What is left of a {@link Rewrite} rule's example once the rule has fired, and the dead ops are
   * gone. If the results are then values that were there before, a last line has their names. For a
   * {@link PassDef}, it is what the pass leaves, and may be left out.
   */
  String becomes() default "";

  /** The options with which a {@link PassDef} is run on its example: {@code "size=16 dry-run"}. */
  String options() default "";

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.METHOD})
  @interface Repeated {
    /** The uses, in source order. */
    Example[] value();
  }
}
