package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Twice is once: {@code f(f(x))} is {@code f(x)}. With two operands, {@code f(x, x)} is {@code x}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "applying the op again changes nothing", section = "Rewrites")
public @interface Idempotent {}
