package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op reads memory. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op reads memory {value}")
@ImplementedBy(name = "dev.opdef.ir.rule.ReadsRule")
public @interface Reads {
  /** The operands or results that stand for the memory; unknown if empty. */
  String[] value() default {};
}
