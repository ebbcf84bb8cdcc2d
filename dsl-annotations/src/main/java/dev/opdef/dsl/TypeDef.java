package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a dialect's type: an interface that extends {@code Type} and has {@link Param} methods.
 * Without a {@link Format}, the parameters stand in angle brackets.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface TypeDef {
  /** The name after <code>!dialect.</code> */
  String name();

  /** Earlier names, which are read and never printed. */
  String[] formerNames() default {};

  /**
   * If given, a file defines each value once, as {@code !alias}, {@code !alias1} and so on, and
   * then names it.
   */
  String alias() default "";

  /**
   * Whether a member of this type, which has no parameters, needs no type in a format or a builder.
   */
  boolean buildable() default false;
}
