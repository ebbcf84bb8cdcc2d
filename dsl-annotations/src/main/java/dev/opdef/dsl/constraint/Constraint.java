package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a constraint for diagnostics and the reference.
 *
 * <p>A constraint is an annotation that carries other constraints, all of which must hold, or an
 * {@link ImplementedBy}. On a type, attribute or enum, this says what to call its instances. A type
 * constraint on an attribute applies to the attribute's type.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Constraint {
  /** The description, in which <code>{element}</code> stands for that element's value. */
  String value();

  /**
   * Shorter words for the reference, with the same placeholders. Backticks mark code. Without them,
   * a long description is replaced by the annotation's name, which links to it.
   */
  String brief() default "";

  /**
   * The definition, to which the reference links each mention. Backticks mark code. The
   * constraint's Javadoc follows it or takes its place, but does not reach the reference of another
   * jar.
   */
  String means() default "";

  /** Whether it continues the member's other description, as "with exactly 2 elements" does. */
  boolean refines() default false;

  /** On a shaped type, the word that {@link ShapedOf} puts before "of", if not the description. */
  String noun() default "";
}
