package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes an annotation a trait: a fact about an op, which {@code Operation.has} can test. It may
 * carry other traits, and an {@link ImplementedBy} that checks it or holds its data.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.ANNOTATION_TYPE)
public @interface Trait {
  /**
   * The fact, to follow "failed to verify that". <code>{element}</code> stands for that element's
   * value, and <code>{element:/}</code> joins an array with slashes, not commas.
   */
  String value();

  /**
   * Words for the reference, if not the same. Backticks mark code. For a trait with a {@link
   * #table}, they stand above that.
   */
  String brief() default "";

  /**
   * The title of the reference's list in which it stands. By default that is "Rules" if its record
   * checks ops, and otherwise "Properties".
   */
  String section() default "";

  /**
   * Whether the reference leaves it out. So it does if the trait has no record, and only carries
   * the rows of tables.
   */
  boolean hidden() default false;

  /**
   * If there are any, the reference shows it only for an op with an operand or an attribute that
   * has one of these Java types, or carries one of these annotations.
   */
  Class<?>[] about() default {};

  /**
   * The column of the op's tables that it explains, as the name of an element in any case: <code>
   * "{role}"</code>. Its {@link #brief} is then the heading of that column, and is not listed.
   */
  String heads() default "";

  /**
   * The title of a table in the reference that shows each use as a row. Such a trait may also stand
   * on a type, an attribute or an enum's case, where its record is data for {@code rules}.
   */
  String table() default "";

  /** Whether that table also shows the elements that a use leaves at their defaults. */
  boolean showsDefaults() default true;

  /**
   * Whether a compiled op can do without it. A family may then gain or change it, and its heirs go
   * on as they were until they are compiled again.
   */
  boolean optional() default false;
}
