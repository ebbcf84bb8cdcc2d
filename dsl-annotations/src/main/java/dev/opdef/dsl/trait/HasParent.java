package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op stands directly in one of some ops. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the parent is {value: or }")
@ImplementedBy(name = "dev.opdef.ir.rule.HasParentRule")
public @interface HasParent {
  /** The ops or families. */
  Class<?>[] value();
}
