package dev.opdef.dsl.trait;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op ends, and is defined, for all inputs, so it may be run where it would not have run. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op is defined for all inputs")
public @interface AlwaysSpeculatable {}
