package dev.opdef.dsl;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Spells a {@link Param} as a format spells an op's {@link Attr} of the same Java type: a {@code
 * List<Integer>} as {@code [1, 2]}, and an enum that has a name as {@code <case>}. So MLIR spells a
 * parameter that is such an attribute.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface AsAttribute {}
