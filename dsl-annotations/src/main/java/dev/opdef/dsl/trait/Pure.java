package dev.opdef.dsl.trait;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The op has no effect but its results, so an unused one may be erased. It is {@link
 * NoMemoryEffect} and {@link AlwaysSpeculatable} in one, and {@code Operation.has} answers alike
 * for either way to say it.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op has no side effects")
public @interface Pure {}
