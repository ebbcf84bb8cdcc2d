package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the reference what one types for hand-written syntax. It stands on the class of a {@link
 * Syntax} or of a {@link Storage}, or on the print method of a custom directive. On a declaration
 * or a family it takes the place of what a {@link Format} or the class would show.
 *
 * <p>In the text, {@code [x]?} is optional, {@code (a | b)} is a choice, {@code x, ...} repeats,
 * and a word in capitals stands for a value. {@code bare($member)} is such a word for a member.
 * {@code $member}, {@code type($member)}, {@code attr-dict} and {@code attr-dict-with-keyword} are
 * shown as they are in a format, but the dictionary lists only optional attributes. The arguments
 * of a directive are {@code $0}, {@code $1} and so on. All else is typed as it stands.
 *
 * <pre>
 * &#64;Written("$sym_name [bind($descriptor_set, $binding)]? attr-dict : $type")
 * </pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Written {
  /** Each spelling, without the results and the name that start an op. */
  String[] value();

  /** Whether its dictionary spells an enum's case bare: {@code mode = UP}. */
  boolean bareCases() default false;
}
