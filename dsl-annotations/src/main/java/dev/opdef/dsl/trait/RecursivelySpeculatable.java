package dev.opdef.dsl.trait;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op is as safe to run ahead of time as the ops in its regions are. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op may run ahead of time if the ops inside it may")
public @interface RecursivelySpeculatable {}
