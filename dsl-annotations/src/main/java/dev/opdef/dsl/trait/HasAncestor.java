package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op stands in one of some ops, at any depth. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op is inside {value: or }")
@ImplementedBy(name = "dev.opdef.ir.rule.HasAncestorRule")
public @interface HasAncestor {
  /** The ops or families. */
  Class<?>[] value();
}
