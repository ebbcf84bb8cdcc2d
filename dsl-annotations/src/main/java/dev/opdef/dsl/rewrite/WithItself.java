package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Of integers, {@code f(x, x)} is a constant. Floats are left alone, as NaN differs from itself.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "an integer with itself gives {value}", section = "Rewrites")
@ImplementedBy(name = "dev.opdef.ir.rule.WithItselfRule")
public @interface WithItself {
  /** The result, as a {@linkplain dev.opdef.dsl.rewrite literal}. */
  String value();
}
