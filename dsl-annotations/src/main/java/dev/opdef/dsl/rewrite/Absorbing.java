package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A constant is the result, whatever the other operand: {@code f(x, c)} is {@code c}. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Absorbing.Repeated.class)
@Trait(value = "{value: or } is an absorbing element", section = "Rewrites")
@ImplementedBy(name = "dev.opdef.ir.rule.AbsorbingRule")
public @interface Absorbing {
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
    Absorbing[] value();
  }
}
