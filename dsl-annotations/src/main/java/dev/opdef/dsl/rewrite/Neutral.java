package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A constant leaves the other operand as it is: {@code f(x, c)} is {@code x}, unless broadcasting
 * might give it another shape. For a sum that is {@code {"0", "-0.0"}}, and not {@code "0.0"}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Neutral.Repeated.class)
@Trait(value = "{value: or } is a neutral element", section = "Rewrites")
@ImplementedBy(name = "dev.opdef.ir.rule.NeutralRule")
public @interface Neutral {
  /** The {@linkplain dev.opdef.dsl.rewrite literals}. Each is a law of its own. */
  String[] value();

  /** The operand that is the constant; by default the second. A commutative op takes either. */
  String operand() default "";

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
    Neutral[] value();
  }
}
