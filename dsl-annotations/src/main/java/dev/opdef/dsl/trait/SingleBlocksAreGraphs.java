package dev.opdef.dsl.trait;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * In a region of one block, a value may be used before its definition. Unlike under {@link
 * GraphRegions}, a region may also have several blocks, and then each definition dominates its
 * uses.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait("values in a region of one block may be used before their definition")
public @interface SingleBlocksAreGraphs {}
