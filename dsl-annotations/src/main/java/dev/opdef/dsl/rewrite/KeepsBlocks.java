package dev.opdef.dsl.rewrite;

import dev.opdef.dsl.trait.Trait;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Unreachable blocks of the op's regions are part of its structure, and are not erased. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(value = "unreachable blocks stay in its regions", hidden = true)
public @interface KeepsBlocks {}
