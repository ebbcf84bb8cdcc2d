package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The result is the first operand if it has the same type, as for a cast. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "the op does nothing if the type stays the same", section = "Rewrites")
@ImplementedBy(name = "dev.opdef.ir.rule.IdentityOnSameTypeRule")
public @interface IdentityOnSameType {
  /** Whether all sizes must be known, as for a reshape. */
  boolean staticOnly() default false;
}
