package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Leaves an op out of a context in which another has its name or its opcode. With this a dialect
 * can gain an op that its users may have declared for themselves. It stands on the op, or on the
 * type that the op is nested in.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface GivesWay {}
