package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** All operands have the same element type. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("all operands have the same element type")
@ImplementedBy(name = "dev.opdef.ir.rule.SameOperandsElementTypeRule")
public @interface SameOperandsElementType {}
