package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Constants are not hoisted out of the op's regions, and no op there is merged with one outside. An
 * isolated op keeps them anyway.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "constants stay in its regions", hidden = true)
public @interface KeepsConstants {}
