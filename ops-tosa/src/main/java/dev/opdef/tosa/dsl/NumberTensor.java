package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of numbers. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint("tosa-conformant tensor of number values")
@TensorOf(AnyNumber.class)
@Conformant
public @interface NumberTensor {}
