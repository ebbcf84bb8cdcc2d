package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.I16;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a list of {@code i16} or {@code i32}. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TensorOf(
    value = {I16.class, I32.class},
    ranks = 1)
public @interface Multipliers {}
