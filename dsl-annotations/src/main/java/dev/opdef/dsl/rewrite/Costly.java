package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The work may grow with the product of the operands' and the results' sizes, as in a convolution.
 * The op is folded only where that is small.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "only small instances are folded", hidden = true)
public @interface Costly {}
