package dev.opdef.dsl.trait;

import dev.opdef.dsl.ImplementedBy;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The op works on each element of its vectors or tensors alike. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Trait(
    value = "the op works on each element of its vectors or tensors alike",
    section = "Properties")
@ImplementedBy(name = "dev.opdef.ir.rule.ElementwiseRule")
public @interface Elementwise {}
