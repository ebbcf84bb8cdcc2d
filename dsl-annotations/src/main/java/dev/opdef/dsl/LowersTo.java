package dev.opdef.dsl;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The op becomes one op of another dialect, in each conversion that has that dialect as a target.
 * Members match by name, or else by the name of their accessor, unless {@link LowersAs} says
 * otherwise.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(LowersTo.Repeated.class)
@Trait(
    value = "the op is lowered to {value}",
    brief = "a conversion lowers the op to {value}",
    section = "Rewrites")
public @interface LowersTo {
  /** The op that it becomes. */
  Class<?> value();

  /** The operands and attributes that the other op does without. */
  String[] dropping() default {};

  /**
   * Holds repeated uses.
   *
   * @hidden
   */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface Repeated {
    /** The uses, in source order. */
    LowersTo[] value();
  }
}
