package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a parameter of a {@link TypeDef} or {@link AttrDef}: {@code boolean}, {@code int},
 * {@code long}, {@code BigInteger}, {@code double}, {@code String}, an enum, a {@code Set} of a bit
 * enum, {@code Shape}, a {@code Type} or {@code Attribute} class, or a {@code List} or {@code
 * Optional} of those.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Param {
  /** The name in formats, traits and text; by default the method's name in snake case. */
  String name() default "";

  /** Earlier names, which {@code struct} in a format reads and never prints. */
  String[] formerNames() default {};

  /**
   * Whether a {@code List} stands in square brackets in a {@code struct}. In MLIR 22 it does not.
   */
  boolean brackets() default true;
}
