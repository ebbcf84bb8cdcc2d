package dev.opdef.tosa.dsl;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.ir.type.FloatType;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Accepts a tensor of floats. */
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Constraint(value = "tosa-conformant tensor of floating-point values", brief = "tensor of floats")
@TensorOf(FloatType.class)
@Conformant
public @interface FloatTensor {}
