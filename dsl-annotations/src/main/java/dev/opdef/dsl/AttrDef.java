package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a dialect's attribute: an interface that extends {@code Attribute} and has {@link Param}
 * methods. Without a {@link Format}, the parameters stand in angle brackets.
 *
 * <p>The format of a {@code TypedAttribute} may leave out the parameter {@code type()}, which is
 * then the type that follows the attribute: {@code #toy.null : i32}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface AttrDef {
  /** The name after <code>#dialect.</code> */
  String name();

  /** Earlier names, which are read and never printed. */
  String[] formerNames() default {};

  /**
   * If given, a file defines each value once, as {@code #alias}, {@code #alias1} and so on, and
   * then names it.
   */
  String alias() default "";
}
