package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a list of {@code i8}. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TensorOf(value = I8.class, ranks = 1)
public @interface Shifts {}
