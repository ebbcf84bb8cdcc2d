package dev.opdef.dsl.rewrite;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tries a rule only if an operand is a constant all of whose elements are a {@linkplain
 * dev.opdef.dsl.rewrite literal}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
@Repeatable(When.Repeated.class)
public @interface When {
  /** The path to the operand, as in {@link From}. */
  String at();

  /** The literals, of which one must fit. */
  String[] is();

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.METHOD)
  @interface Repeated {
    /** The uses, in source order. */
    When[] value();
  }
}
