package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives an enum constant its number and spelling. In a bit enum, zero spells the empty set, and a
 * value of several bits is a group that is printed in place of its flags.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface Case {
  /**
   * The number: any that fits the width, with a sign or without, and so -1 too. If it is left out,
   * it is the ordinal, or for a flag the bit at the ordinal.
   */
  long value() default -1;

  /** The text; by default the constant's name. */
  String spelling() default "";

  /** Other spellings, which are read and never printed. */
  String[] formerSpellings() default {};
}
