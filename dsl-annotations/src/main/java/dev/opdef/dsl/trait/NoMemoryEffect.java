package dev.opdef.dsl.trait;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The op does nothing to memory, so an unused one may be erased. It may still fail on some inputs,
 * so it need not be safe to run where it would not have run.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("the op does nothing to memory")
public @interface NoMemoryEffect {}
