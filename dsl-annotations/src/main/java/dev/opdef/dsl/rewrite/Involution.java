package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Twice is nothing: {@code f(f(x))} is {@code x}, if the attributes and any other operands agree.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "applying the op twice gives back its operand", section = "Rewrites")
public @interface Involution {}
