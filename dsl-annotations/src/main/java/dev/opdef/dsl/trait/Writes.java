package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op writes memory. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op writes memory {value}")
@ImplementedBy(name = "dev.opdef.ir.rule.WritesRule")
public @interface Writes {
  /** The operands or results that stand for the memory; unknown if empty. */
  String[] value() default {};
}
