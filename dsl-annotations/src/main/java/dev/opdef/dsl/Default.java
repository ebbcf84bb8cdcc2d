package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives an attribute, a parameter or a pass's option the value that it has when it is left out. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.RECORD_COMPONENT})
public @interface Default {
  /**
   * A literal, an enum constant's name, several of them with commas, or a builtin attribute's text.
   * For a type or an attribute, also the name of a static constant of the member's class.
   */
  String value();

  /** Whether the value is filled in when the op is made, so that the generic form shows it. */
  boolean stored() default true;
}
