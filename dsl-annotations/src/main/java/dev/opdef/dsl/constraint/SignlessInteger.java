package dev.opdef.dsl.constraint;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Accepts a signless integer type of any width. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("signless integer")
@ImplementedBy(name = "dev.opdef.ir.rule.SignlessIntegerRule")
public @interface SignlessInteger {}
