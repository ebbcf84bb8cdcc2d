package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op allocates memory. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op allocates memory {value}")
@ImplementedBy(name = "dev.opdef.ir.rule.AllocatesRule")
public @interface Allocates {
  /** The operands or results that stand for the memory; unknown if empty. */
  String[] value() default {};
}
