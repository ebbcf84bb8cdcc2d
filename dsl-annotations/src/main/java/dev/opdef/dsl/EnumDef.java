package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares an enum for use in attributes and parameters. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface EnumDef {
  /**
   * The name after <code>#dialect.</code>; without one, the value is stored as an integer
   * attribute.
   */
  String name() default "";

  /** The width of the integer that stores an enum without a name. */
  int width() default 32;

  /** Whether a named enum's value is written in angle brackets. */
  boolean brackets() default true;

  /** Whether the cases are flags, which combine to a {@code Set}. */
  boolean bits() default false;

  /** What stands between flags: a bar or a comma, with any spaces to print. */
  String separator() default "|";

  /**
   * Whether several flags stand in quotes where no brackets enclose them: as a parameter, and in an
   * attribute that has a name.
   */
  boolean quoted() default true;
}
