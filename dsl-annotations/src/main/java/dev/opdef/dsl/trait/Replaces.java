package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names an earlier spelling that cannot be read as today's, so that the parser can refuse it with
 * advice. A spelling that differs only in its name is a former name instead, and one that a method
 * can rebuild is a {@link dev.opdef.dsl.Retired} form, from which the same advice follows.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Replaces.Repeated.class)
@Trait(value = "an earlier spelling is now written with {with}", table = "Earlier spellings")
@ImplementedBy(name = "dev.opdef.ir.rule.ReplacesRule")
public @interface Replaces {
  /** The full name of an op of the same dialect that is gone. */
  String op() default "";

  /** Attributes that this op once had. */
  String[] attributes() default {};

  /** Numbers of operands that this op once had. */
  int[] operandCounts() default {};

  /** What to write today, to follow the word "use". */
  String with();

  /** Types and attributes of the same dialect that are gone, such as {@code #toy.padding}. */
  String[] typesAndAttributes() default {};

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
    Replaces[] value();
  }
}
