package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an attribute. The return type decides how it is stored, and {@code Optional} of it makes
 * the attribute optional.
 *
 * <ul>
 *   <li>{@code boolean}, {@code byte}, {@code short}, {@code int}, {@code long}: a signless integer
 *       of that width, or of the exact type that a constraint gives
 *   <li>{@code float}, {@code double}, {@code String}: the matching builtin attribute
 *   <li>an {@link EnumDef} enum, or a {@code Set} of a bit enum
 *   <li>{@code List<Integer>}, {@code List<Long>}: a dense array; any other {@code List}: an array
 *   <li>a {@code Type} or {@code Attribute} class
 *   <li>anything else, given a {@link Storage}
 * </ul>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Attr {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";

  /** Earlier names, which are read and never printed. */
  String[] formerNames() default {};
}
