package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a shaped type that has a rank. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "with a rank", refines = true)
@ImplementedBy(name = "dev.opdef.ir.rule.RankedRule")
public @interface Ranked {}
